from django.core.exceptions import PermissionDenied

from campaigns import visibility
from campaigns.models import Seat
from sheets.characters import queries as character_queries
from sheets.models import Character, Hold


def spendable_hold(seat: Seat, hold_id: str) -> tuple[Character, Hold]:
    character, hold = character_queries.editable_row(seat, Hold, hold_id)
    if hold.roll and not visibility.sees(seat, hold.roll.event):
        raise PermissionDenied("That hold came from a private card.")
    if hold.held_by_mc and not seat.is_mc:
        raise PermissionDenied("That hold is the MC’s to spend.")
    return character, hold
