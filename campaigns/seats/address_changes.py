"""Who has been signed out by a change of the server's address. A browser keeps each cookie for one address."""

import logging

from django.conf import settings
from django.db import DatabaseError, transaction

from campaigns.models import Role, Seat, SignedOutSeat, Table

logger = logging.getLogger(__name__)


@transaction.atomic
def note_change(old_host: str, new_host: str) -> None:
    seated = Seat.objects.filter(removed=False, table__in=Table.objects.all())
    players = seated.filter(role=Role.PLAYER).values_list("id", flat=True)
    # Someone who has missed an earlier change keeps the address from before that one.
    marks = [SignedOutSeat(seat_id=seat_id, old_host=old_host) for seat_id in players]
    SignedOutSeat.objects.bulk_create(marks, ignore_conflicts=True)
    # Their cookies work again, now that the server is back where they left it.
    SignedOutSeat.objects.filter(old_host=new_host).delete()
    SignedOutSeat.objects.update(is_dismissed=False)


def signed_out_at(table: Table) -> list[SignedOutSeat]:
    """Nobody while phones can't reach the server at all, since nothing could be done for them."""
    if not settings.LAN_URL:
        return []
    return list(SignedOutSeat.objects.filter(seat__table=table, seat__role=Role.PLAYER, seat__removed=False))


def note_return(seat: Seat) -> None:
    if not settings.LAN_URL:
        return
    mark = SignedOutSeat.objects.filter(seat=seat)
    try:
        # Asked first, so that an ordinary connection never waits for its turn to write.
        if mark.exists():
            mark.delete()
    except DatabaseError as error:
        # People can connect while the disk is full.
        logger.error("Couldn’t note that a player is back (%s).", error)


def dismiss_notice(table: Table) -> None:
    SignedOutSeat.objects.filter(seat__table=table).update(is_dismissed=True)
