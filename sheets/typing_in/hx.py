"""Rows for Hx: one for each character at the table, and as many as are wanted for outsiders."""

from dataclasses import dataclass

from campaigns.models.base import NAME_LENGTH
from moves.rules.hx import HIGHEST
from moves.rules.words import signed
from sheets.characters.queries import others
from sheets.hx.acquaintances import Acquaintance, acquaintances
from sheets.hx.actions import MOST_OUTSIDERS
from sheets.models import Character
from sheets.typing_in.fields import Answers, Number, Words, row_names

SPARE_ROWS = 2


@dataclass(frozen=True)
class HxRow:
    # A row has either a character at the table, or a field for an outsider's name.
    other: Character | None
    name: Words | None
    value: Number
    note: Words


def lay_out_hx(character: Character, answers: Answers) -> list[HxRow]:
    lowest = character.table.rules.lowest_hx
    rows = [_row_for(known, lowest) for known in acquaintances(character, others(character)) if known.other]
    for place, name in enumerate(row_names(answers, "outsider", MOST_OUTSIDERS, SPARE_ROWS), start=1):
        who = f"someone else ({place})"
        field = Words(name, f"Who else ({place})", reshapes=True, most=NAME_LENGTH, placeholder="Someone else")
        rows.append(HxRow(None, field, _value(name, who, lowest), _note(name, who)))
    return rows


def _row_for(known: Acquaintance, lowest: int) -> HxRow:
    name = f"with_{known.id}"
    value = _value(name, known.name, lowest, signed(known.hx) if known.is_set else "")
    return HxRow(known.other, None, value, _note(name, known.name, known.note))


def _value(name: str, who: str, lowest: int, at_first: str = "") -> Number:
    return Number(f"{name}_hx", f"Hx with {who}", least=lowest, most=HIGHEST, placeholder="Hx", at_first=at_first)


def _note(name: str, who: str, at_first: str = "") -> Words:
    return Words(f"{name}_note", f"History with {who}", placeholder="Your history", at_first=at_first)
