"""Reads each edition's content from the TOML files under data/."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from moves.rules.schema import Edition

DATA = Path(__file__).parent / "data"
EDITIONS = ("burned-over", "first-edition")
DEFAULT_EDITION = EDITIONS[0]
KEYED = ("moves", "playbooks", "gear", "trappings", "tags", "topics", "threat_types", "gamechangers", "unlock_rules")


@cache
def edition(key: str) -> Edition:
    content: dict[str, Any] = {"key": key} | {section: {} for section in KEYED}
    for path in [path for folder in ("both", key) for path in sorted((DATA / folder).rglob("*.toml"))]:
        for section, value in tomllib.loads(path.read_text(encoding="utf-8")).items():
            if section not in KEYED:
                content[section] = value
                continue
            for name, entry in value.items():
                if name in content[section]:
                    raise ValueError(f"{path.name}: {section}.{name} is defined twice")
                content[section][name] = {"key": name, **entry}
    return Edition.model_validate(content)
