"""Whom a character knows, and whom they have yet to meet."""

from collections.abc import Iterable
from dataclasses import dataclass

from sheets.creation.steps import is_introduced
from sheets.models import Character


@dataclass(frozen=True)
class Acquaintance:
    id: str
    name: str
    # None for an outsider: someone who isn't at this table.
    other: Character | None
    hx: int
    is_set: bool
    note: str


def acquaintances(character: Character, cast: Iterable[Character]) -> list[Acquaintance]:
    """Those at the table first, then outsiders by name."""
    known = character.hx.keys() | character.linked_names.keys()
    at_the_table = [
        _acquaintance(character, other.id, other.title, other)
        for other in cast
        if character.can_know(other) and (is_introduced(other) or other.id in known)
    ]
    outsiders = [_acquaintance(character, id, name, other=None) for id, name in character.outsiders.items()]
    return at_the_table + sorted(outsiders, key=lambda outsider: outsider.name)


def _acquaintance(character: Character, id: str, name: str, other: Character | None) -> Acquaintance:
    return Acquaintance(
        id=id,
        name=name,
        other=other,
        hx=character.hx_with(id),
        is_set=id in character.hx,
        note=character.hx_notes.get(id, ""),
    )


def parts_given(character: Character) -> dict[str, str]:
    """The text of each one's part in the character's history, by their id. Older sheets have it only as the note."""
    return character.hx_notes | character.hx_parts


def tracks_hx(character: Character) -> bool:
    return character.playbook is None or character.playbook.hx_tracked


def unmet(character: Character, cast: Iterable[Character]) -> list[Character]:
    """Those with whom the character has yet to set Hx."""
    if not tracks_hx(character):
        return []
    return [
        other for other in cast if character.can_know(other) and is_introduced(other) and other.id not in character.hx
    ]
