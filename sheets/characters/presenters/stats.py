from dataclasses import dataclass

from moves.rules.experience import MARKS_FOR_XP
from moves.rules.schema.stats import Stat
from moves.rules.words import signed, stat_name
from sheets.models import Character


@dataclass(frozen=True)
class StatTile:
    character: Character
    edits: bool
    key: Stat
    name: str
    about: str
    value: int
    roll_label: str
    is_highlighted: bool
    has_lost_highlight: bool
    # Whether experience comes from marking stats, rather than from highlighting them.
    counts_marks: bool
    marks: int
    # What they can be set to by hand, which stops short of earning XP.
    possible_marks: range


def present_stat(character: Character, stat: Stat, *, edits: bool) -> StatTile:
    rules = character.table.rules
    marks = character.marks.get(stat, 0)
    return StatTile(
        character=character,
        edits=edits,
        key=stat,
        name=stat_name(stat),
        about=rules.stats[stat],
        value=character.stats[stat],
        roll_label=_roll_label(character, stat, marks),
        is_highlighted=stat in character.earning_highlights,
        has_lost_highlight=stat in character.highlights and stat in character.lost_highlights,
        counts_marks=rules.experience == "marks",
        marks=marks,
        possible_marks=range(MARKS_FOR_XP),
    )


def _roll_label(character: Character, stat: Stat, marks: int) -> str:
    label = f"Roll {stat_name(stat)} {signed(character.stats[stat])}"
    if stat in character.earning_highlights:
        return f"{label} ★ XP, highlighted"
    if stat in character.highlights:
        return f"{label} ☆ lost, no XP until the session ends"
    if marks:
        return f"{label}, {marks} of {MARKS_FOR_XP} marks"
    return label
