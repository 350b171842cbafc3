"""The times that a player's character was named, and the player has since said and rolled nothing."""

from dataclasses import dataclass
from datetime import datetime

from django.db.models import Exists, F, OuterRef, Subquery
from django.db.models.functions import Coalesce

from campaigns import visibility
from campaigns.events.changes import POSITIONS_IN_A_REVISION
from campaigns.events.models import prefetch_audiences
from campaigns.messages.events import MessageSent, Whispered
from campaigns.models import Event, Naming, Seat, Table
from sheets.rolls.events import MoveMade

ANSWERS = (MessageSent, Whispered, MoveMade)
# A table that has done this much since is no longer waiting. It keeps the cost the same in a log of any length.
MOST_EVENTS_SINCE = 1000


@dataclass(frozen=True)
class Call:
    # Only its audience and its speaker are read.
    entry: Event
    seat_id: str
    character_id: str
    at: datetime


class UnansweredCalls:
    """Read once, and again only after something that may have answered one or taken an answer back."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._known_to: dict[str, list[Call]] = {}

    def known_to(self, mc: Seat, seat_ids: list[str], since: int) -> list[Call]:
        """Oldest first, from after the revision `since`. A whisper that the MC can't read neither asks nor answers."""
        if mc.id not in self._known_to:
            self._known_to[mc.id] = self._read(mc, seat_ids, max(since, self._table.revision - MOST_EVENTS_SINCE))
        return self._known_to[mc.id]

    def refresh_after(self, events: list[Event]) -> None:
        called_ids = {call.seat_id for calls in self._known_to.values() for call in calls}
        if any(event.actor_id in called_ids for event in events):
            self._known_to = {}

    def _read(self, mc: Seat, seat_ids: list[str], since: int) -> list[Call]:
        events = visibility.events_for(mc, self._table).order_by()
        answers = events.of_kind(*ANSWERS).filter(undone_by="", actor=OuterRef("called_id"))
        namings = Naming.objects.filter(
            called_id__in=seat_ids, position__gt=since * POSITIONS_IN_A_REVISION, event__undone_by=""
        )
        unanswered = (
            visibility.visible_to(mc, namings)
            # An edit may have added the name, long after its entry.
            .annotate(written=F("position") / POSITIONS_IN_A_REVISION + 1)
            .exclude(Exists(answers.filter(position__gt=OuterRef("written"))))
            .annotate(at=Coalesce(Subquery(events.filter(position=OuterRef("written")).values("at")[:1]), "event__at"))
        )
        found = list(unanswered.select_related("event").defer("event__diffs").order_by())
        prefetch_audiences(naming.event for naming in found)
        found.sort(key=lambda naming: naming.position)
        return [Call(naming.event, naming.called_id, naming.row_id, naming.at) for naming in found]
