"""Finds where one entry names another, and changes those names."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from moves.files.places import Path
from moves.rules.schema import effects
from moves.rules.schema.base import Content
from moves.rules.schema.moves import Need

# A field with one of these names holds the keys of moves, in whatever content it appears.
SECTION_OF_FIELD = dict.fromkeys(("moves", "brings", "fixed", "skips", "move", "special"), "moves")
SECTION_OF_KEY = {effects.GainMove: "moves", effects.GainGear: "gear", effects.GainTrapping: "trappings"}


class Link(NamedTuple):
    path: Path
    section: str
    key: str


def walk(value: Any, path: Path = ()) -> Iterator[tuple[Path, Any]]:
    """The value, then everything inside it."""
    yield path, value
    if isinstance(value, Content | dict):
        for name, inner in value.items() if isinstance(value, dict) else value:
            yield from walk(inner, (*path, name))
    elif isinstance(value, tuple):
        for index, inner in enumerate(value):
            yield from walk(inner, (*path, index))


def parts(content: Content) -> Iterator[tuple[Path, Content]]:
    return ((path, value) for path, value in walk(content) if isinstance(value, Content))


def links(content: Content) -> Iterator[Link]:
    for path, part in parts(content):
        yield from own_links(part, path)


def own_links(part: Content, path: Path = ()) -> Iterator[Link]:
    sections = dict(SECTION_OF_FIELD)
    if type(part) in SECTION_OF_KEY:
        sections["key"] = SECTION_OF_KEY[type(part)]
    if isinstance(part, effects.Choose):
        sections |= {"gear": "gear", "trappings": "trappings"}
    if isinstance(part, Need):
        sections["gear"] = "gear"
    for field, value in part:
        if field in sections and isinstance(value, tuple):
            yield from (Link((*path, field, index), sections[field], key) for index, key in enumerate(value))
        elif field in sections and value is not None and (value or not isinstance(part, effects.GainGear)):
            yield Link((*path, field), sections[field], value)


def inside(stored: Any, path: Path) -> Any:
    for step in path:
        stored = stored[step]
    return stored


def relinked(content: Content, rename: Callable[[Link], str]) -> dict[str, Any]:
    stored = content.stored()
    for link in links(content):
        inside(stored, link.path[:-1])[link.path[-1]] = rename(link)
    return stored
