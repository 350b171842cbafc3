"""A written sheet's rows of Hx."""

from collections.abc import Iterable

from campaigns.events.changes import Change
from campaigns.models import new_id
from campaigns.models.base import LINE_LENGTH, NAME_LENGTH
from moves.rules.errors import Refused
from moves.rules.words import signed
from sheets.hx.actions import MOST_OUTSIDERS
from sheets.models import Character
from sheets.written.leftovers import Leftovers
from sheets.written.sheet import WrittenHx


def enter_hx(change: Change, character: Character, rows: Iterable[WrittenHx], leftovers: Leftovers) -> None:
    """A row for someone who has left the table, or who is the same player's, becomes an outsider's."""
    cast = {other.id: other for other in change.table.characters.all()}
    hx, notes, outsiders = dict(character.hx), dict(character.hx_notes), dict(character.outsiders)
    filled: set[str] = set()
    for row in rows:
        other = cast.get(row.other_id)
        name = _name_on(row, other)
        if other and character.can_know(other) and other.id not in filled:
            row_id = other.id
        elif name and len(name) <= NAME_LENGTH:
            row_id = _outsider_id(name, outsiders, filled)
            outsiders[row_id] = name
        else:
            leftovers.keep("Hx", _in_words(row, name))
            continue
        filled.add(row_id)
        if row.value is not None:
            hx[row_id] = row.value
        if note := leftovers.line(f"Hx with {name}", row.note, LINE_LENGTH):
            notes[row_id] = note
    if len(outsiders) > MOST_OUTSIDERS:
        raise Refused(f"A sheet lists up to {MOST_OUTSIDERS} people who aren’t at the table.")
    change.update(character, hx=hx, hx_notes=notes, outsiders=outsiders)


def _name_on(row: WrittenHx, other: Character | None) -> str:
    usual = other.title if other else ""
    return " ".join((row.name or usual).split())


def _outsider_id(name: str, outsiders: dict[str, str], filled: set[str]) -> str:
    """One who was listed during creation, or in another edition, isn't listed twice."""
    for outsider_id, listed_name in outsiders.items():
        if listed_name == name and outsider_id not in filled:
            return outsider_id
    return new_id()


def _in_words(row: WrittenHx, name: str) -> str:
    value = "" if row.value is None else signed(row.value)
    return ", ".join(filter(None, [name, value, row.note]))
