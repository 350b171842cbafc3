"""Who is connected. It is no part of the game's record, so it raises no revision."""

from datetime import datetime, timedelta

from django.conf import settings
from django.utils import timezone

from campaigns.models import Presence, new_id

PROCESS = new_id()


def _lease() -> datetime:
    return timezone.now() + timedelta(seconds=settings.HEARTBEAT_SECONDS * 2.5)


def arrive(seat_id: str) -> int:
    return Presence.objects.create(seat_id=seat_id, process=PROCESS, until=_lease()).id


def leave(presence_id: int) -> None:
    Presence.objects.filter(id=presence_id).delete()


def renew() -> None:
    Presence.objects.filter(process=PROCESS).update(until=_lease())
    # Kept a while after lapsing: a process that only slept, as on a closed laptop, renews its own again.
    Presence.objects.filter(until__lt=timezone.now() - timedelta(days=1)).delete()


def connected(table_ids: list[str]) -> dict[str, frozenset[str]]:
    """The connected seats at each of the tables."""
    seats: dict[str, set[str]] = {table_id: set() for table_id in table_ids}
    here = Presence.objects.filter(seat__table_id__in=table_ids, until__gt=timezone.now())
    for table_id, seat_id in here.values_list("seat__table_id", "seat_id"):
        seats[table_id].add(seat_id)
    return {table_id: frozenset(ids) for table_id, ids in seats.items()}
