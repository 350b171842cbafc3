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
    # The button that sets marks by hand adds one, or clears them when the next would earn XP.
    mark_label: str
    marks_after_press: int


def present_stat(character: Character, stat: Stat, *, edits: bool) -> StatTile:
    rules = character.table.rules
    marks = character.marks.get(stat, 0)
    has_room = marks + 1 < MARKS_FOR_XP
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
        mark_label="Mark" if has_room else "Clear",
        marks_after_press=marks + 1 if has_room else 0,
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
