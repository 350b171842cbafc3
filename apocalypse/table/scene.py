from functools import cached_property
from typing import TYPE_CHECKING, Any

from campaigns import presence
from campaigns.models import Event, Seat, Table
from sheets.models import Character, Roll

if TYPE_CHECKING:
    from django.utils.safestring import SafeString

MOST_MISSED_EVENTS = 100


class Scene:
    """A table as it stands, read at most once for all the pages drawn from it.

    The table's revision is read before anything else, so what is drawn is never older than the revision says.
    """

    def __init__(self, table: Table) -> None:
        self.table = table
        self.drawn: dict[Any, SafeString] = {}
        self._events: dict[int, list[Event] | None] = {}
        self._cards: dict[str, Event] = {}

    @cached_property
    def seats(self) -> dict[str, Seat]:
        return {seat.id: seat for seat in self.table.seats.filter(removed=False)}

    @cached_property
    def connected(self) -> frozenset[str]:
        return presence.connected([self.table.id])[self.table.id]

    @cached_property
    def characters(self) -> dict[str, Character]:
        return {character.id: character for character in self.table.characters.all()}

    @cached_property
    def latest_roll(self) -> Roll | None:
        return self.table.rolls.select_related("event").last()

    def events_since(self, revision: int) -> list[Event] | None:
        """None when it is simpler to draw everything again: too much was missed, or the database went back in time."""
        if revision not in self._events:
            events = self.table.events.select_related("roll").filter(
                revision__range=(revision + 1, self.table.revision)
            )
            missed = list(events.order_by("revision")[: MOST_MISSED_EVENTS + 1])
            usable = revision <= self.table.revision and len(missed) <= MOST_MISSED_EVENTS
            self._events[revision] = missed if usable else None
            self._cards |= {event.id: event for event in self._events[revision] or ()}
        return self._events[revision]

    def events(self, ids: set[str]) -> list[Event]:
        if unread := ids - self._cards.keys():
            self._cards |= self.table.events.select_related("roll").in_bulk(unread)
        return sorted((self._cards[id] for id in ids if id in self._cards), key=lambda event: event.position)
