"""Who is connected. It is no part of the game's record, so it raises no revision.

A process knows its own sockets from memory, so people can come and go while the disk is full.
Rows in the database serve only to tell other processes.
"""

import logging
from datetime import timedelta

from django.conf import settings
from django.db import DatabaseError, connection, transaction
from django.utils import timezone

from campaigns.models import Presence, Seat, new_id

PROCESS = new_id()
HEARTBEATS_TO_LAPSE = 2.5

logger = logging.getLogger(__name__)
# For each table, a seat's id for each open socket. Only the event loop changes it.
_seats_here: dict[str, list[str]] = {}


def arrive(table_id: str, seat_id: str) -> None:
    _seats_here.setdefault(table_id, []).append(seat_id)


def leave(table_id: str, seat_id: str) -> None:
    _seats_here[table_id].remove(seat_id)
    if not _seats_here[table_id]:
        del _seats_here[table_id]


def connected(table_ids: list[str]) -> dict[str, frozenset[str]]:
    """The connected seats at each of the tables."""
    seats = {table_id: set(_seats_here.get(table_id, ())) for table_id in table_ids}
    if may_have_other_processes():
        current = Presence.objects.filter(seat__table_id__in=table_ids, until__gt=timezone.now())
        for table_id, seat_id in current.exclude(process=PROCESS).values_list("seat__table_id", "seat_id"):
            seats[table_id].add(seat_id)
    return {table_id: frozenset(ids) for table_id, ids in seats.items()}


def publish(table_ids: list[str]) -> None:
    """Tells other processes who is connected to this one. If that fails, the next heartbeat makes up for it."""
    if not may_have_other_processes():
        return
    try:
        _replace_rows(table_ids)
    except DatabaseError as error:
        logger.error("Couldn’t tell other processes who is connected (%s).", error)


def may_have_other_processes() -> bool:
    return connection.vendor != "sqlite"


@transaction.atomic
def _replace_rows(table_ids: list[str]) -> None:
    now = timezone.now()
    until = now + timedelta(seconds=settings.HEARTBEAT_SECONDS * HEARTBEATS_TO_LAPSE)
    at_these_tables = Presence.objects.filter(seat__table_id__in=table_ids)
    at_these_tables.filter(process=PROCESS).delete()
    at_these_tables.filter(until__lt=now - timedelta(days=1)).delete()

    seat_ids: set[str] = set()
    for table_id in table_ids:
        seat_ids.update(_seats_here.get(table_id, ()))
    # A seat's table may have been deleted since its socket opened.
    seats = Seat.objects.filter(id__in=seat_ids)
    Presence.objects.bulk_create(Presence(seat=seat, process=PROCESS, until=until) for seat in seats)
