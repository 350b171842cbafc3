from __future__ import annotations

from datetime import date, datetime
from typing import TYPE_CHECKING

from django.db import models
from django.urls import reverse
from django.utils import timezone

from campaigns.house_rules import table_rules
from campaigns.models.base import NAME_LENGTH, Row, new_key
from campaigns.models.json_types import Json, KeySet
from campaigns.tables.time_zones import zone_named
from moves import rulebook
from moves.rules.schema import Edition
from moves.rules.schema.base import StoredContent

if TYPE_CHECKING:
    from campaigns.seats.models import Seat


class Relay(models.TextChoices):
    OFF = "", "No webhook"
    ON = "on", "Posting"
    STOPPED = "stopped", "The webhook no longer works"


class Table(Row):
    name = models.CharField(max_length=NAME_LENGTH)
    edition = models.CharField(max_length=20)
    invite = models.CharField(max_length=32, unique=True, default=new_key)
    watch_key = models.CharField(max_length=32, unique=True, default=new_key)
    # The campaign has ended, and can only be read.
    closed = models.BooleanField(default=False)
    predecessor = models.ForeignKey("self", models.SET_NULL, null=True, related_name="+")
    paused = models.BooleanField(default=False)
    revision = models.BigIntegerField(default=0)
    started = models.DateTimeField(default=timezone.now)
    # Such as "America/Los_Angeles". Until it has one, the table keeps UTC.
    time_zone = models.CharField(max_length=64, blank=True, default="")
    # The table's own words for moves, by the move's key.
    rewordings: Json[dict[str, dict[str, str]]] = models.JSONField(default=dict)
    # Its own content, by section and key: "moves.own-…".
    homebrew: Json[dict[str, StoredContent]] = models.JSONField(default=dict)
    # Playbooks that the MC has taken off the table.
    excluded: Json[KeySet] = models.JSONField(default=dict)
    # Only the switches that differ from their defaults.
    switches: Json[dict[str, bool]] = models.JSONField(default=dict)
    # What the MC last put on the shared screen, and in which revision. It may since have been hidden or deleted, so
    # these are read only through `campaigns.showing.queries`.
    shown_kind = models.CharField(max_length=20, blank=True)
    shown_id = models.CharField(max_length=12, blank=True)
    shown_at = models.BigIntegerField(default=0)
    # Whether it posts to Discord. It is kept here, so that a table with no webhook never looks for one.
    relay = models.CharField(max_length=10, choices=Relay, blank=True, default=Relay.OFF)

    def get_absolute_url(self) -> str:
        return reverse("play", args=[self.id])

    @property
    def invite_link(self) -> str:
        return reverse("join", args=[self.invite])

    @property
    def watch_link(self) -> str:
        return reverse("watch", args=[self.watch_key])

    @property
    def mc(self) -> Seat:
        return self.seats.get(role="mc")

    @property
    def rules(self) -> Edition:
        return table_rules.rules_for(
            self.edition, self.rewordings, self.homebrew, self.excluded, borrows=self.borrows_gamechangers
        )

    @property
    def borrows_gamechangers(self) -> bool:
        switch = rulebook.edition(self.edition).borrowing_switch
        return switch is not None and self.is_on(switch.key)

    @property
    def move_kinds(self) -> tuple[str, ...]:
        """The kinds of move that come without being chosen."""
        return ("basic", "peripheral", *(kind for kind in ("special", "battle") if self.is_on(kind)))

    def local_time(self, moment: datetime) -> datetime:
        """The zone is never activated instead, since a thread draws for many tables."""
        return timezone.localtime(moment, zone_named(self.time_zone))

    def today(self) -> date:
        return self.local_time(timezone.now()).date()

    def is_on(self, switch: str) -> bool:
        """Whatever the edition has no switch for is always on."""
        declared = rulebook.edition(self.edition).switches.get(switch)
        return declared is None or bool(self.switches.get(switch, declared.default))
