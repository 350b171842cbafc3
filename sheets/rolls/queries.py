from django.http import Http404
from django.shortcuts import get_object_or_404

from campaigns import visibility
from campaigns.models import Seat
from moves.rules.errors import Refused
from moves.rules.schema import Move
from moves.rules.words import stat_name
from sheets.characters.queries import editable, plays
from sheets.models import Character, Roll


def card(seat: Seat, roll_id: str) -> Roll:
    roll = get_object_or_404(seat.table.rolls.select_related("event", "character"), id=roll_id)
    if not visibility.sees(seat, roll.event):
        raise Http404
    if roll.event.undone_by or roll.character is None:
        raise Refused("That roll no longer stands.")
    # Or asking for its rules would read the table again.
    roll.character.table = seat.table
    return roll


def own_card(seat: Seat, roll_id: str) -> tuple[Character, Roll]:
    roll = card(seat, roll_id)
    return editable(seat, roll.character_id or ""), roll


def own_side_of(seat: Seat, roll: Roll) -> Character:
    """The card's roller or its target, whichever the seat plays. The MC acts for the roller."""
    for side in (roll.character, roll.target):
        if side and plays(seat, side):
            return side
    return editable(seat, roll.character_id or "")


def may_choose(seat: Seat | None, roll: Roll, by: str) -> bool:
    """The MC may pick for anyone, and does for an NPC."""
    chooser = {"roller": roll.character, "target": roll.target}.get(by)
    return seat is not None and (seat.is_mc or (chooser is not None and plays(seat, chooser)))


def move_named(seat: Seat, key: str) -> Move:
    rules = seat.table.rules
    if key in rules.stats:
        return Move(key=key, name=stat_name(key), kind="stat", stat=key)
    if key not in rules.moves or (rules.moves[key].kind == "special" and not seat.table.is_on("special")):
        raise Http404
    return rules.moves[key]
