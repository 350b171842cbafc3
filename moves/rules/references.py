"""Finds the names in content that lead nowhere."""

from collections.abc import Iterator
from typing import Any

from moves.rules.schema import Edition, Gear, Playbook, effects
from moves.rules.schema.base import Content
from moves.rules.schema.mc import McGuide, ThreatType

SECTION_OF_FIELD = {
    "moves": "moves",
    "brings": "moves",
    "fixed": "moves",
    "skips": "moves",
    "move": "moves",
    "special": "moves",
}
SECTION_OF_KEY = {effects.GainMove: "moves", effects.GainGear: "gear", effects.GainTrapping: "trappings"}


def parts(value: Any) -> Iterator[Content]:
    """The value, if it is content, and all the content inside it."""
    if isinstance(value, Content):
        yield value
        value = vars(value)
    if isinstance(value, dict | tuple):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from parts(inner)


def _named(part: Content) -> Iterator[tuple[str, str]]:
    if isinstance(part, McGuide | ThreatType):
        return  # their moves are reminders, not keys
    for field, section in SECTION_OF_FIELD.items():
        value = getattr(part, field, None) or ()
        yield from ((section, key) for key in ([value] if isinstance(value, str) else value))
    if isinstance(part, effects.GainMove | effects.GainGear | effects.GainTrapping) and not getattr(part, "item", None):
        yield SECTION_OF_KEY[type(part)], part.key
    if isinstance(part, effects.Choose):
        yield from (("gear", key) for key in part.gear)
        yield from (("trappings", key) for key in part.trappings)
    if isinstance(part, Gear):
        yield from (("tags", tag) for tag in part.tags)


def dangling(edition: Edition, content: Content) -> Iterator[str]:
    groups = {(trapping.kind, group.key) for trapping in edition.trappings.values() for group in trapping.groups}
    for part in parts(content):
        for section, key in _named(part):
            if key not in getattr(edition, section):
                yield f"“{key}” is not among the {section}"
        if isinstance(part, effects.MoreFeatures) and (part.trapping, part.group) not in groups:
            yield f"no {part.trapping} has a group “{part.group}”"
        if isinstance(part, Playbook) and not set(part.fixed) <= set(part.moves):
            yield f"{part.name} has a fixed move that isn’t among its moves"
