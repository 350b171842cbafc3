from __future__ import annotations

from collections.abc import Iterable
from typing import Self

from django.db import models
from django.utils import timezone
from django.utils.functional import cached_property

from campaigns.events.audiences import EVERYONE, Audience, only
from campaigns.events.diffs import Diff
from campaigns.events.kinds import EventKind, class_of, read_payload
from campaigns.models.base import Row
from campaigns.models.json_types import Json
from campaigns.seats.models import Seat
from campaigns.tables.models import Table


class Undo(models.TextChoices):
    ACTOR = "actor", "Whoever did it, or the MC"
    MC = "mc", "The MC"
    NOBODY = "nobody", "Nobody"


class EventQuerySet(models.QuerySet["Event"]):
    def of_kind(self, *kinds: type[EventKind]) -> Self:
        return self.filter(kind__in=[each.kind for each in kinds])

    def not_of_kind(self, *kinds: type[EventKind]) -> Self:
        return self.exclude(kind__in=[each.kind for each in kinds])

    def about(self, row_id: str) -> Self:
        """Those that changed the row or anything shown with it, or that were logged as being about it."""
        return self.filter(models.Exists(Mention.objects.filter(event=models.OuterRef("pk"), row_id=row_id)))


class Event(Row):
    """One thing that happened. It gives the log, a sheet's history, undo, and what to redraw.

    `position` is the revision that it first had, and fixes its place in the log. `revision` is when it last took
    effect: it moves on when a run of edits to one text is folded into it, and when it is redone.
    """

    table = models.ForeignKey(Table, models.CASCADE, related_name="events", db_index=False)
    revision = models.BigIntegerField()
    command = models.CharField(max_length=64, blank=True)
    at = models.DateTimeField(default=timezone.now)
    # Read these two as `payload`.
    kind = models.CharField(max_length=30)
    data: Json[dict[str, object]] = models.JSONField(default=dict)
    actor = models.ForeignKey(Seat, models.SET_NULL, null=True, related_name="+")
    cause = models.ForeignKey("self", models.SET_NULL, null=True, related_name="consequences")

    # The sentence as it read at the time: "{who} {text}", then the detail, then who did it on their behalf.
    who = models.TextField(blank=True)
    text = models.TextField(blank=True)
    detail = models.TextField(blank=True)
    by = models.TextField(blank=True)
    # What came of it, a line for each thing.
    notes: Json[list[str]] = models.JSONField(default=list)
    quiet = models.BooleanField(default=False)
    # Someone marked it for the session's recap.
    starred = models.BooleanField(default=False)

    # Several events can be shown and undone as one entry. The first has parts, and is the cause of the rest.
    has_parts = models.BooleanField(default=False)
    is_part = models.BooleanField(default=False)
    # The id of a row that such an entry was worked out from, though it may have left the row unchanged.
    worked_out_from = models.CharField(max_length=12, blank=True)

    # A private event is seen only by its `recipients`. A public one has none.
    is_private = models.BooleanField(default=False)

    diffs: Json[list[Diff]] = models.JSONField(default=list)
    undo = models.CharField(max_length=10, choices=Undo, default=Undo.ACTOR)
    undone_by = models.TextField(blank=True)

    objects = EventQuerySet.as_manager()

    class Meta(Row.Meta):
        constraints = [
            models.UniqueConstraint(fields=["table", "revision"], name="one_event_for_a_revision"),
            models.UniqueConstraint(fields=["table", "position"], name="one_event_for_a_position"),
        ]
        indexes = [models.Index(fields=["table", "command"])]

    @property
    def sentence(self) -> str:
        return f"{self.who} {self.text}".strip()

    @property
    def description(self) -> str:
        """Empty if its sentence will do."""
        return class_of(self.kind).described_as.format(who=self.who)

    @property
    def shows_time(self) -> bool:
        """Not if it is anonymous, as a pause is: whoever was about at that hour could be guessed."""
        return self.actor_id is not None

    @property
    def is_only_struck_out(self) -> bool:
        return class_of(self.kind).is_only_struck_out

    @cached_property
    def payload(self) -> EventKind:
        return read_payload(self.kind, self.data)

    def is_a(self, *kinds: type[EventKind]) -> bool:
        return any(self.kind == each.kind for each in kinds)

    @cached_property
    def audience(self) -> Audience:
        """One query for a private event, unless `prefetch_audiences` has been given it."""
        if not self.is_private:
            return EVERYONE
        return only(recipient.seat_id for recipient in self.recipients.all())


class Recipient(models.Model):
    """A seat that may see a private event."""

    event = models.ForeignKey(Event, models.CASCADE, related_name="recipients", db_index=False)
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="+")

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["event", "seat"], name="one_recipient_for_a_seat")]


class Mention(models.Model):
    """Says that an event is about a row. The row may be of any model, and may since have been deleted."""

    event = models.ForeignKey(Event, models.CASCADE, related_name="mentions", db_index=False)
    row_id = models.CharField(max_length=12)

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["event", "row_id"], name="one_mention_of_a_row")]
        indexes = [models.Index(fields=["row_id"])]


def prefetch_audiences(events: Iterable[Event]) -> None:
    """One query for all of them, or none if they are all public."""
    models.prefetch_related_objects([event for event in events if event.is_private], "recipients")
