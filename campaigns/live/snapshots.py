"""A table as last read, shared by all the pages that are drawn from it."""

from collections.abc import Callable, Hashable
from typing import Any, Self, TypeVar

from django.db.models import QuerySet
from django.utils.functional import cached_property

from campaigns.live import presence
from campaigns.models import Event, Seat, Table
from campaigns.unread.counts import UnreadCounts

T = TypeVar("T")

MOST_MISSED_EVENTS = 100


class BaseSnapshot:
    """Reads each thing when it is first asked for, and keeps it. A subclass adds what its screens draw.

    The table's revision is read before anything else, so what is drawn is never older than the revision says.
    """

    def __init__(self, table: Table) -> None:
        self.table = table
        self.unread = UnreadCounts()
        self._connected: frozenset[str] | None = None
        self._shared: dict[Hashable, Any] = {}
        self._events_since: dict[int, list[Event] | None] = {}
        self._events_by_id: dict[str, Event] = {}
        self._ids_looked_for: set[str] = set()

    def read_events(self, events: QuerySet[Event]) -> list[Event]:
        """A subclass adds whatever their entries in the log show."""
        return list(events)

    def complete_written(self, events: list[Event]) -> list[Event]:
        """The same, for events that a command has handed over."""
        return events

    def refresh_after(self, events: list[Event]) -> bool:
        """Reads again what the events changed, or returns False if it is simpler to read everything."""
        return False

    def advanced(self, written: list[Event]) -> Self | None:
        """The table as it now is: this snapshot refreshed, or else a new one. None if the table has been deleted."""
        self.forget_drawings()
        events = self._next_events(written)
        if events:
            self._move_past(events)
            if self.refresh_after(events):
                return self
        table = Table.objects.filter(id=self.table.id).first()
        return self._snapshot_of(table, events) if table else None

    def _move_past(self, events: list[Event]) -> None:
        self._events_since[self.table.revision] = events
        self.table.revision = events[-1].revision
        self.unread.follow(events)

    def _snapshot_of(self, table: Table, followed: list[Event] | None) -> Self:
        """For a table that was just read. `followed` is what this one has moved past, or None if that was too much."""
        has_missed_nothing = followed is not None and table.revision == self.table.revision
        if has_missed_nothing and not followed:
            return self
        later = type(self)(table)
        if has_missed_nothing:
            later.unread = self.unread
        return later

    def _next_events(self, written: list[Event]) -> list[Event] | None:
        if _follow_on_from(self.table.revision, written):
            return self._keep(self.complete_written(written))
        return self._read_missed(self.table.events.filter(revision__gt=self.table.revision))

    def forget_drawings(self) -> None:
        """They are of no use after the next change, and a server may hold hundreds of snapshots."""
        self._shared = {}
        self._events_since = {}
        self._events_by_id = {}
        self._ids_looked_for = set()

    def forget_presence(self) -> None:
        """Coming and going is no event, and nor is reading, so a snapshot must be told."""
        self._connected = None
        self.unread.forget_marks()

    def shared(self, key: Hashable, work: Callable[[], T]) -> T:
        """Does the work for the first page that asks with this key, and gives its result to the rest."""
        if key not in self._shared:
            self._shared[key] = work()
        result: T = self._shared[key]
        return result

    def shared_if_equal(self, key: Hashable, content: object, work: Callable[[], T]) -> T:
        """As `shared`, among those that also bring equal content. Content need not be hashable."""
        results: list[tuple[object, T]] = self.shared(key, list)
        for earlier_content, result in results:
            if earlier_content == content:
                return result
        result = work()
        results.append((content, result))
        return result

    @cached_property
    def seats(self) -> dict[str, Seat]:
        return {seat.id: seat for seat in self.table.seats.filter(removed=False)}

    @property
    def connected(self) -> frozenset[str]:
        """The ids of the seats that have a page open."""
        if self._connected is None:
            self._connected = presence.connected([self.table.id])[self.table.id]
        return self._connected

    def events_since(self, revision: int) -> list[Event] | None:
        """None when it is simpler to draw everything again: too much was missed, or the database went back in time."""
        if revision == self.table.revision:
            return []
        if revision > self.table.revision:
            return None
        if revision not in self._events_since:
            later = self.table.events.filter(revision__gt=revision, revision__lte=self.table.revision)
            self._events_since[revision] = self._read_missed(later)
        return self._events_since[revision]

    def _read_missed(self, events: QuerySet[Event]) -> list[Event] | None:
        # Sorted here, as Django takes longer to build an ordered query of this many columns than to run it.
        missed = self._keep(self.read_events(events.order_by()[: MOST_MISSED_EVENTS + 1]))
        missed.sort(key=lambda event: event.revision)
        return missed if len(missed) <= MOST_MISSED_EVENTS else None

    def events(self, ids: set[str]) -> list[Event]:
        """In the log's order. An id that is no event's is passed over."""
        if unread := ids - self._events_by_id.keys() - self._ids_looked_for:
            # Asked to order by position, SQLite would go through that index, and so through the whole log.
            self._keep(self.read_events(self.table.events.filter(id__in=unread).order_by()))
            self._ids_looked_for |= unread
        found = [self._events_by_id[event_id] for event_id in ids if event_id in self._events_by_id]
        return sorted(found, key=lambda event: event.position)

    def _keep(self, events: list[Event]) -> list[Event]:
        self._events_by_id.update((event.id, event) for event in events)
        return events


def _follow_on_from(revision: int, events: list[Event]) -> bool:
    """Whether they are the next events after this revision, and still as they were written."""
    expected = range(revision + 1, revision + 1 + len(events))
    if not events or [event.revision for event in events] != list(expected):
        return False
    # A card has its event's id, so this finds a change to either.
    changed_ids = {diff["id"] for event in events for diff in event.diffs if diff["before"]}
    return changed_ids.isdisjoint(event.id for event in events)
