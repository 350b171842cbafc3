"""A card's line of what the character does."""

from campaigns.events.changes import Change
from campaigns.mentions.actions import note_names
from campaigns.saving.values import Clash
from moves.rules.errors import Refused
from sheets.characters.history import log_for_character
from sheets.models import Character, Roll
from sheets.rolls.events import CardChanged

LONGEST_LINE = 500


def put_line(change: Change, roll: Roll, line: str) -> None:
    """For a caller that logs its own event."""
    if change.update(roll, line=line):
        note_names(change, roll.id, line)


def add_to_line(change: Change, roll: Roll, more: str) -> None:
    """A declared move may get one line as it is declared, and another as it goes ahead."""
    line = f"{roll.line} {more}".strip()
    if more and len(line) > LONGEST_LINE:
        raise Refused(f"With the line that the card has already, that is over {LONGEST_LINE} characters. Shorten one.")
    put_line(change, roll, line)


def write_line(change: Change, character: Character, roll: Roll, line: str, was: str | None) -> None:
    """`was` is the line that the writer started from. The event follows from the card, and so is as private."""
    if line == roll.line:
        return
    if was is not None and was != roll.line:
        now = f"changed the line to “{roll.line}”" if roll.line else "took the line off"
        raise Clash(roll.line, f"While you were typing, someone {now}. Send yours again to put it there instead.")
    text = f"{_verb_for(roll.line, line)} {roll.move.name}"
    put_line(change, roll, line)
    log_for_character(change, character, CardChanged(), text, quiet=True, cause=roll.id)


def _verb_for(old: str, new: str) -> str:
    if not old:
        return "adds a line to"
    return "changes the line on" if new else "takes the line off"
