"""Reads one edition's folder of TOML files, and says which file is at fault if it can't."""

import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, get_args, get_origin

from pydantic import ValidationError

from moves.rules.links import FieldPath, Link, nested_content, own_links
from moves.rules.schema import Edition, Move, effects, standing
from moves.rules.schema.base import Content
from moves.rules.schema.samples import Rolls

DATA = Path(__file__).parent / "data"
# Every edition starts from these files, and its own may replace what they set.
SHARED = DATA / "shared"
MAIN_FILE = "edition.toml"
# The folder's name goes in addresses, and is stored with each table.
FOLDER_NAME = re.compile(r"[a-z0-9][a-z0-9-]{0,19}")


def _holds_entries(field_type: Any) -> bool:
    return get_origin(field_type) is dict and "key" in getattr(get_args(field_type)[1], "model_fields", ())


# These hold entries by key, and may be spread over several files.
KEYED_SECTIONS = [name for name, section in Edition.model_fields.items() if _holds_entries(section.annotation)]


class BrokenEdition(Exception):
    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(f"{path}: {cause}")


def read_toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except (OSError, ValueError) as error:
        raise BrokenEdition(path, str(error)) from None


def read_order(folder: Path) -> int:
    """Reads only the main file, so that listing the editions is quick."""
    order = read_toml(folder / MAIN_FILE).get("order")
    if not isinstance(order, int):
        raise BrokenEdition(folder / MAIN_FILE, "order: this must be a number, for its place among the editions")
    return order


def read_edition(folder: Path) -> Edition:
    if not FOLDER_NAME.fullmatch(folder.name):
        raise BrokenEdition(folder, "the folder’s name must be up to 20 of a to z, digits and hyphens")
    files = _MergedFiles(folder / MAIN_FILE)
    included = [_find_included(name, folder) for name in read_toml(folder / MAIN_FILE).get("includes", [])]
    # In this order, so that an edition's own entries are listed after those that it includes.
    for path in [*_files_in(SHARED), *included, *_files_in(folder)]:
        files.add(path)
    files.content.pop("includes", None)
    edition = files.validated(folder.name)
    for link in _keys_named(edition):
        if link.key not in getattr(edition, link.section):
            raise files.fault_at(link.path, f"“{link.key}” is not among the {link.section.replace('_', ' ')}")
    for key, switch in edition.switches.items():
        lender = switch.borrows_gamechangers_of
        if lender and not _find_file(f"{lender}/{MAIN_FILE}", folder):
            raise files.fault_at(("switches", key), f"there is no edition “{lender}” to borrow from")
    return edition


def _keys_named(edition: Edition) -> Iterator[Link]:
    yield from _keys_in_entries(edition)
    yield from _keys_in_the_sample(edition)
    for essential in edition.mc.essential_threats:
        for key in essential.types:
            yield Link(("mc", "essential_threats"), "threat_types", key)
    for end in ("session_start", "session_end"):
        for step in getattr(edition, end):
            if step.switch:
                yield Link((end,), "switches", step.switch)


def _keys_in_entries(edition: Edition) -> Iterator[Link]:
    for section in ("moves", "playbooks", "gear", "trappings", "below_the_line", "midnight_options"):
        for path, content in nested_content(getattr(edition, section), (section,)):
            yield from own_links(content, path)
            for group in filter(None, _groups_named(content)):
                yield Link(path, "move_groups", group)


def _keys_in_the_sample(edition: Edition) -> Iterator[Link]:
    for character in edition.sample.cast:
        yield Link(("sample", "cast"), "playbooks", character.playbook)
    for beat in edition.sample.beats():
        if isinstance(beat, Rolls):
            yield Link(("sample", "scenes"), "moves", beat.move)


def _groups_named(content: Content) -> tuple[str, ...]:
    match content:
        case Move():
            return (content.group, content.points_to)
        case effects.Aid():
            return (content.group,)
        case standing.BattleSize():
            return content.groups
    return ()


def _files_in(folder: Path) -> list[Path]:
    return sorted(folder.rglob("*.toml"))


def _find_file(name: str, folder: Path) -> Path | None:
    """A file of another edition, which is beside this one or comes with the app."""
    return next((path for path in (folder.parent / name, DATA / name) if path.is_file()), None)


def _find_included(name: str, folder: Path) -> Path:
    if path := _find_file(name, folder):
        return path
    raise BrokenEdition(folder / MAIN_FILE, f"includes: there is no file {name}")


@dataclass
class _MergedFiles:
    main_file: Path
    content: dict[str, Any] = field(default_factory=lambda: {section: {} for section in KEYED_SECTIONS})
    # The file that set each section, or each entry of a keyed one.
    sources: dict[FieldPath, Path] = field(default_factory=dict)

    def add(self, path: Path) -> None:
        for section, value in read_toml(path).items():
            if section in KEYED_SECTIONS:
                self._add_entries(section, value, path)
            else:
                self._claim((section,), path)
                self.content[section] = value

    def _add_entries(self, section: str, entries: Any, path: Path) -> None:
        if not isinstance(entries, dict) or not all(isinstance(entry, dict) for entry in entries.values()):
            raise BrokenEdition(path, f"{section}: each entry needs a heading of its own, like [{section}.my-key]")
        for key, entry in entries.items():
            self._claim((section, key), path)
            self.content[section][key] = {"key": key, **entry}

    def _claim(self, place: tuple[str, ...], path: Path) -> None:
        earlier = self.sources.get(place)
        if earlier and SHARED not in earlier.parents:
            raise BrokenEdition(path, f"{_dotted(place)}: this is already in {earlier}")
        self.sources[place] = path

    def validated(self, key: str) -> Edition:
        try:
            return Edition.model_validate({**self.content, "key": key}, context={"stats": self.content.get("stats")})
        except ValidationError as error:
            first = error.errors()[0]
            raise self.fault_at(first["loc"], first["msg"].removeprefix("Value error, ")) from None

    def fault_at(self, place: FieldPath, cause: str) -> BrokenEdition:
        """What no file has set is missing from the main one."""
        path = self.sources.get(place[:2]) or self.sources.get(place[:1], self.main_file)
        return BrokenEdition(path, f"{_dotted(place)}: {cause}" if place else cause)


def _dotted(place: FieldPath) -> str:
    # Pydantic also names the branch of a union that it tried, in brackets.
    return ".".join(str(step) for step in place if "[" not in str(step))
