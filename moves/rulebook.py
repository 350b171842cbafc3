"""Reads each edition's content from the TOML files under data/."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from moves.rules.schema import Edition

DATA = Path(__file__).parent / "data"
EDITIONS = ("burned-over", "first-edition", "second-edition")
DEFAULT_EDITION = EDITIONS[0]
# These hold entries by key, and may be spread over several files.
KEYED_SECTIONS = (
    "moves",
    "playbooks",
    "gear",
    "trappings",
    "tags",
    "topics",
    "threat_types",
    "gamechangers",
    "unlock_rules",
)


@cache
def edition(key: str) -> Edition:
    content: dict[str, Any] = {section: {} for section in KEYED_SECTIONS}
    for path in [*_files_in("both"), *_files_in(key)]:
        _add_file(path, content)
    # Files of another edition that this one shares.
    for included in content.pop("includes", []):
        _add_file(DATA / included, content)
    return Edition.model_validate({"key": key, **content})


def _files_in(folder: str) -> list[Path]:
    return sorted((DATA / folder).rglob("*.toml"))


def _add_file(path: Path, content: dict[str, Any]) -> None:
    for section, value in tomllib.loads(path.read_text(encoding="utf-8")).items():
        if section not in KEYED_SECTIONS:
            content[section] = value
            continue
        for key, entry in value.items():
            if key in content[section]:
                raise ValueError(f"{path.name}: {section}.{key} is defined twice")
            content[section][key] = {"key": key, **entry}


@cache
def other_names(key: str) -> dict[str, list[str]]:
    """By a move's key in this edition, the names in other editions that it is the nearest thing to."""
    by_edition = tomllib.loads((DATA / "other-names.toml").read_text(encoding="utf-8"))
    return dict(by_edition.get(key, {}))
