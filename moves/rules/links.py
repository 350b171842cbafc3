"""Finds where one entry names another, and changes those names."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from moves.rules.schema import effects
from moves.rules.schema.base import Content, StoredContent
from moves.rules.schema.moves import Need

# Field names and list indexes, from an entry down to one of its values.
FieldPath = tuple[str | int, ...]

# A field with one of these names holds the keys of moves, in whatever content it appears.
MOVE_FIELDS = ("moves", "brings", "fixed", "skips", "move", "special", "counts_as")
# The other fields that hold keys, each with the section that its keys are in.
OTHER_LINK_FIELDS: dict[type[Content], dict[str, str]] = {
    effects.Choose: {"gear": "gear", "trappings": "trappings"},
    effects.GainGear: {"key": "gear"},
    effects.GainMove: {"key": "moves"},
    effects.GainTrapping: {"key": "trappings"},
    Need: {"gear": "gear"},
}


class Link(NamedTuple):
    path: FieldPath
    section: str
    key: str


def nested_content(value: object, path: FieldPath = ()) -> Iterator[tuple[FieldPath, Content]]:
    """The content itself, then each result, option, effect and so on within it, at any depth."""
    if isinstance(value, Content):
        yield path, value
        for field, field_value in value:
            yield from nested_content(field_value, (*path, field))
    elif isinstance(value, dict):
        for name, item in value.items():
            yield from nested_content(item, (*path, name))
    elif isinstance(value, tuple):
        for index, item in enumerate(value):
            yield from nested_content(item, (*path, index))


def links(content: Content) -> Iterator[Link]:
    for path, nested in nested_content(content):
        yield from own_links(nested, path)


def own_links(content: Content, path: FieldPath = ()) -> Iterator[Link]:
    """Leaves out those of the content nested in it."""
    if isinstance(content, effects.GainGear) and not content.key:
        return  # It describes its gear on the spot.
    sections = dict.fromkeys(MOVE_FIELDS, "moves") | OTHER_LINK_FIELDS.get(type(content), {})
    for field, value in content:
        if field not in sections or value is None:
            continue
        if isinstance(value, tuple):
            for index, key in enumerate(value):
                yield Link((*path, field, index), sections[field], key)
        else:
            yield Link((*path, field), sections[field], value)


def value_at(stored: StoredContent, path: FieldPath) -> Any:
    value: Any = stored
    for step in path:
        value = value[step]
    return value


def set_value_at(stored: StoredContent, path: FieldPath, value: str) -> None:
    container = value_at(stored, path[:-1])
    container[path[-1]] = value


def relinked(content: Content, new_key: Callable[[Link], str]) -> StoredContent:
    stored = content.stored()
    for link in links(content):
        set_value_at(stored, link.path, new_key(link))
    return stored
