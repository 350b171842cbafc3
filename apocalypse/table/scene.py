from functools import cached_property
from typing import TYPE_CHECKING, Any

from django.db.models import prefetch_related_objects

from campaigns import presence, turnings, visibility
from campaigns.models import Event, Seat, Session, Table
from sheets import queries
from sheets.models import Character, Draft, Letter, Machine, Prompt, Roll

if TYPE_CHECKING:
    from django.utils.safestring import SafeString

MOST_MISSED_EVENTS = 100
RECENT_ROLLS = 6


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

    def with_their(self, *relations: str) -> list[Character]:
        """Every character, with these relations read for all of them at once."""
        characters = list(self.characters.values())
        prefetch_related_objects(characters, *relations)
        return characters

    @cached_property
    def recent_rolls(self) -> list[Roll]:
        """Newest first. A pick left open for longer than this is no longer waiting for anyone."""
        newest = self.table.rolls.select_related("event").order_by("-position")
        found = list(newest[:RECENT_ROLLS])
        if private := [roll for roll in found if roll.event.audience]:
            # A private card takes no public one's place, or its coming would show on everyone's screen.
            found = sorted(
                [*private, *newest.filter(event__audience="")[:RECENT_ROLLS]], key=lambda roll: -roll.position
            )
        return found

    @property
    def latest_roll(self) -> Roll | None:
        """After someone steps in, the roll that everyone is watching is still the one that they stepped in on."""
        public = [roll for roll in self.recent_rolls if visibility.sees(None, roll.event)]
        latest = next(iter(public), None)
        return next((roll for roll in public if latest and roll.id == latest.parent_id), latest)

    @cached_property
    def session(self) -> Session | None:
        return self.table.sessions.last()

    @cached_property
    def open_prompts(self) -> list[Prompt]:
        return queries.open_prompts(self.table)

    @cached_property
    def drafts(self) -> list[Draft]:
        """Characters' only: the MC's own are private."""
        return list(queries.drafts_for(None, self.table))

    @cached_property
    def letters(self) -> list[Letter]:
        return list(Letter.objects.filter(character__table=self.table))

    @cached_property
    def standing(self) -> turnings.Standing:
        return turnings.standing(self.table, self.seats.values())

    @cached_property
    def machines(self) -> list[Machine]:
        """Those that everyone knows of."""
        return list(queries.machines_for(None, self.table)) if self.table.rules.lost_swords else []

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
