"""Clears a hidden table away in many short transactions: one that was deleted, or whose restore failed."""

import logging
import threading
import time
from collections.abc import Iterator
from contextlib import suppress

from django.db import DatabaseError, connection
from django.db.models import QuerySet
from django.utils import timezone

from apocalypse.exports.sorts import parents_first, rows_at
from apocalypse.search import log_index
from apocalypse.server.taking_turns import short_write
from campaigns.models import Picture, Table
from campaigns.tables.models import GIVEN_UP

logger = logging.getLogger(__name__)

ROWS_IN_A_WRITE = 100
PICTURES_IN_A_WRITE = 2
# Whoever asked waits this long, which is enough for most tables. The server does the rest in the background.
SECONDS_TO_WAIT = 3
SECONDS_BETWEEN_LOOKS = 120

_has_work = threading.Event()


def discard(table_id: str, *, seconds: float = SECONDS_TO_WAIT) -> None:
    """Does nothing to a table that isn't hidden. What a full disk won't let go is tried again later."""
    deadline = time.monotonic() + seconds
    with suppress(DatabaseError):
        if not _give_up(Table.with_hidden.filter(id=table_id, discard_after__isnull=False)):
            return
        for _ in _clear(table_id):
            if time.monotonic() > deadline:
                _has_work.set()
                return


def discard_overdue() -> None:
    """A restore that is still at work, in this process or another, keeps putting its time off."""
    overdue = Table.with_hidden.filter(discard_after__lt=timezone.now())
    for table_id in list(overdue.values_list("id", flat=True)):
        if _give_up(overdue.filter(id=table_id)):
            for _ in _clear(table_id):
                pass


def keep_clearing() -> None:
    """From now on, for as long as the process runs. It is safe to be killed at any moment."""

    def watch() -> None:
        while True:
            _has_work.clear()
            try:
                discard_overdue()
            except DatabaseError:
                logger.exception("Couldn’t clear away a deleted or half-restored table. It will be tried again.")
            finally:
                connection.close()
            _has_work.wait(SECONDS_BETWEEN_LOOKS)

    threading.Thread(target=watch, name="clearing", daemon=True).start()


def _give_up(tables: QuerySet[Table]) -> bool:
    """After this, no restore can finish it."""
    with short_write():
        return tables.update(discard_after=GIVEN_UP) > 0


def _clear(table_id: str) -> Iterator[None]:
    """Yields after each transaction. A row goes before those that it points at, so that none takes many with it."""
    yield from log_index.erase_in_steps(table_id)
    for sort in reversed(parents_first()):
        # Newest first, since an event points back at its cause.
        ids = list(rows_at(table_id, sort).reverse().values_list("pk", flat=True).iterator())
        size = PICTURES_IN_A_WRITE if sort.model is Picture else ROWS_IN_A_WRITE
        for start in range(0, len(ids), size):
            with short_write():
                sort.model._base_manager.filter(pk__in=ids[start : start + size]).only("pk").delete()
            yield
