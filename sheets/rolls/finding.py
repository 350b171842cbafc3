"""Which moves a viewer is offered, and which character they would make them as."""

from campaigns.models import Seat, Table
from moves.rules.errors import Refused
from moves.rules.indexes import once_for_each_edition
from moves.rules.schema import Edition, Move
from sheets.characters.queries import may_edit
from sheets.models import Character, Roll

# House rules can switch these off.
OPTIONAL_KINDS = ("special", "battle")


def acting_character(seat: Seat, asked_for_id: str) -> Character | None:
    """The character asked for if the viewer may roll for them, or else the viewer's own, the living first."""
    editable = [character for character in seat.table.characters.all() if may_edit(seat, character)]
    for character in editable:
        if character.id == asked_for_id:
            return character
    if seat.is_mc:
        return None
    return min(editable, key=lambda character: bool(character.fate), default=None)


def findable_moves(table: Table, character: Character | None) -> list[Move]:
    switched_off = set(OPTIONAL_KINDS).difference(table.move_kinds)
    learned = character.moves if character else {}
    return [
        move
        for move in table.rules.moves.values()
        if move.kind not in switched_off and (not move.shelved or move.key in learned)
    ]


@once_for_each_edition
def step_in_moves(rules: Edition) -> list[Move]:
    return [move for move in rules.moves.values() if move.steps_in and move.kind == "basic"]


def who_can_step_in(seat: Seat, roll: Roll) -> list[Character]:
    in_play = seat.table.characters.filter(fate="")
    editable = [character for character in in_play if may_edit(seat, character)]
    able = [character for character in editable if roll.character and character.can_know(roll.character)]
    if not able:
        raise Refused("You need a character in play to step in, and not one of the roller’s own.")
    return able
