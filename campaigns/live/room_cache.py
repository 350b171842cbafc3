"""What a room keeps between drawings, which commands and requests in its process can reach.

It is only a short cut, and nobody ever waits for it. Whoever doesn't find what they need reads the database.
"""

import threading
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import cast
from weakref import WeakValueDictionary

from campaigns.live import presence
from campaigns.live.screens import SnapshotT
from campaigns.live.snapshots import BaseSnapshot
from campaigns.models import Event, Table

MOST_COMMANDS_KEPT = 20


class RoomCache:
    """The room's snapshot, which only one thread has at a time, and the events that have been written since."""

    def __init__(self, table_id: str) -> None:
        self._lock = threading.Lock()
        self._snapshot: BaseSnapshot | None = None
        self._lent: BaseSnapshot | None = None
        self._events_by_command: deque[list[Event]] = deque(maxlen=MOST_COMMANDS_KEPT)
        _by_table_id[table_id] = self

    def add_events(self, events: list[Event]) -> None:
        self._events_by_command.append(events)

    def take_events(self) -> list[Event]:
        events = []
        while self._events_by_command:
            events += self._events_by_command.popleft()
        return events

    def take_snapshot(self) -> BaseSnapshot | None:
        """For the room. One that is out on loan is left behind by this drawing, and so isn't taken back."""
        with self._lock:
            snapshot = self._snapshot
            self._snapshot = None
            self._lent = None
        return snapshot

    def keep_snapshot(self, snapshot: BaseSnapshot) -> None:
        snapshot.forget_drawings()
        with self._lock:
            self._snapshot = snapshot

    def lend_snapshot(self, revision: int) -> BaseSnapshot | None:
        with self._lock:
            if self._snapshot is None or self._snapshot.table.revision != revision:
                return None
            self._lent = self._snapshot
            self._snapshot = None
            return self._lent

    def return_snapshot(self, snapshot: BaseSnapshot) -> None:
        snapshot.forget_drawings()
        with self._lock:
            if snapshot is self._lent:
                self._snapshot = snapshot
                self._lent = None


# A cache goes when its room does.
_by_table_id: WeakValueDictionary[str, RoomCache] = WeakValueDictionary()


def hand_over(table_id: str, events: list[Event]) -> None:
    """Gives a command's committed events to its room, which then need not read what was just written."""
    # Another process may write after these, and only the database would say so.
    if presence.may_have_other_processes():
        return
    if cache := _by_table_id.get(table_id):
        cache.add_events(events)


@contextmanager
def borrowed_snapshot(table: Table, new_snapshot: Callable[[Table], SnapshotT]) -> Iterator[SnapshotT]:
    """For a table that was just read, outside any command. After a fault it isn't given back."""
    cache = _by_table_id.get(table.id)
    snapshot = cache.lend_snapshot(table.revision) if cache else None
    if cache is None or snapshot is None:
        yield new_snapshot(table)
        return
    # The room hears of these a moment late.
    snapshot.forget_presence()
    yield cast(SnapshotT, snapshot)
    cache.return_snapshot(snapshot)
