"""Starting a table once, however many times its form arrives."""

import hashlib
import threading
from collections.abc import Callable

from django.db import connection, transaction
from django.db.models import Exists, OuterRef

from campaigns.models import Event, Seat, Table

# There is no table to lock yet, and the second of two taps can arrive while the first is still at work.
_starting = threading.Lock()


def start_once(command: str, answers: str, start: Callable[[], list[Seat]]) -> list[Seat]:
    """Calls `start`, which makes a table and returns its seats, the MC's first.

    The same command with the same answers gets those seats again, but only until something happens at the table.
    After that, an old form is no way in.
    """
    if not command:
        return start()
    mark = _mark(command, answers)
    with _starting, transaction.atomic():
        if connection.vendor == "postgresql":
            # There, the second tap may have gone to another process.
            with connection.cursor() as cursor:
                cursor.execute("SELECT pg_advisory_xact_lock(%s)", [int(mark[:15], 16)])
        if seats := already_started(command, answers):
            return seats
        seats = start()
        table_id = seats[0].table_id
        revision = Table.objects.values_list("revision", flat=True).get(id=table_id)
        Event.objects.filter(table_id=table_id, revision=revision).update(command=mark)
        return seats


def already_started(command: str, answers: str) -> list[Seat]:
    """The seats that `start_once` would give again, if any."""
    if not command:
        return []
    newest = Event.objects.filter(table=OuterRef("pk"), revision=OuterRef("revision"), command=_mark(command, answers))
    table = Table.objects.filter(Exists(newest)).first()
    return list(table.seats.all()) if table else []


def _mark(command: str, answers: str) -> str:
    return hashlib.sha256(f"{command} {answers}".encode()).hexdigest()
