"""Which moves a bare roll, of a stat alone, can become."""

from campaigns.sessions.queries import latest_turn
from moves.rules.errors import Refused
from moves.rules.modifiers import ways_to_roll
from moves.rules.schema import Move
from moves.rules.sheet import Sheet
from moves.rules.words import possessive
from sheets.models import Roll


def moves_for(sheet: Sheet, stat: str) -> list[Move]:
    """The sheet's moves that can be rolled with the stat, the basic ones first."""
    moves = [move for move in (*sheet.own_moves, *sheet.common_moves) if _is_rolled_with(sheet, move, stat)]
    return sorted(moves, key=lambda move: move.kind != "basic")


def _is_rolled_with(sheet: Sheet, move: Move, stat: str) -> bool:
    # A war has no one roll: its board rolls for each position.
    return move.handler != "war" and any(way.stat == stat for way in ways_to_roll(sheet, move))


def stand_in_rolled(sheet: Sheet, move: Move, stat: str) -> str:
    """The stat, if it stands in for the move's own: rolling it was choosing it. Otherwise the move goes as usual."""
    is_stand_in = any(way.stat == stat and way.source for way in ways_to_roll(sheet, move))
    return stat if is_stand_in else ""


def check_is_open(roll: Roll) -> None:
    """Refuses if the roll can no longer become a move."""
    if not roll.is_bare:
        raise Refused(f"That roll is already {roll.move.name}.")
    if roll.event.position <= latest_turn(roll.table):
        raise Refused("A session has begun or ended since that roll. Roll the move afresh.")


def check_can_become(roll: Roll, sheet: Sheet, move: Move) -> None:
    check_is_open(roll)
    if not any(each.key == move.key for each in moves_for(sheet, roll.stat)):
        raise Refused(f"{move.name} isn’t one of {possessive(roll.event.who)} {roll.move.name} moves.")
