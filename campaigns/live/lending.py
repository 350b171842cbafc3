"""Lends a room's snapshot to a request that draws a page, which then need not read the whole table.

Nobody ever waits for it. Whoever finds it gone reads the table afresh.
"""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import cast
from weakref import WeakValueDictionary

from campaigns.live.screens import SnapshotT
from campaigns.live.snapshots import BaseSnapshot
from campaigns.models import Table


class Shelf:
    """Where a room leaves its snapshot between drawings. Only one thread has it at a time."""

    def __init__(self, table_id: str) -> None:
        self._lock = threading.Lock()
        self._snapshot: BaseSnapshot | None = None
        self._lent: BaseSnapshot | None = None
        _shelves[table_id] = self

    def take(self) -> BaseSnapshot | None:
        """For the room. One that is out on loan is left behind by this drawing, and so isn't taken back."""
        with self._lock:
            snapshot = self._snapshot
            self._snapshot = None
            self._lent = None
        return snapshot

    def leave(self, snapshot: BaseSnapshot) -> None:
        snapshot.forget_drawings()
        with self._lock:
            self._snapshot = snapshot

    def lend(self, revision: int) -> BaseSnapshot | None:
        with self._lock:
            if self._snapshot is None or self._snapshot.table.revision != revision:
                return None
            self._lent = self._snapshot
            self._snapshot = None
            return self._lent

    def give_back(self, snapshot: BaseSnapshot) -> None:
        snapshot.forget_drawings()
        with self._lock:
            if snapshot is self._lent:
                self._snapshot = snapshot
                self._lent = None


# A shelf goes when its room does.
_shelves: WeakValueDictionary[str, Shelf] = WeakValueDictionary()


@contextmanager
def borrowed_snapshot(table: Table, new_snapshot: Callable[[Table], SnapshotT]) -> Iterator[SnapshotT]:
    """For a table that was just read, outside any command. After a fault it isn't given back."""
    shelf = _shelves.get(table.id)
    snapshot = shelf.lend(table.revision) if shelf else None
    if shelf is None or snapshot is None:
        yield new_snapshot(table)
        return
    # The room hears of these a moment late.
    snapshot.forget_presence()
    yield cast(SnapshotT, snapshot)
    shelf.give_back(snapshot)
