from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from datetime import UTC, date, datetime
from typing import TYPE_CHECKING, Any

from django.db import models, transaction
from django.db.models.functions import Coalesce
from django.urls import reverse
from django.utils import timezone

from campaigns.house_rules import recent_rules, table_rules
from campaigns.house_rules.models import CustomContent
from campaigns.models.base import NAME_LENGTH, Row, new_id, new_key
from campaigns.models.json_types import Json, KeySet
from campaigns.tables.time_zones import zone_named
from moves import rulebook
from moves.rules.schema import Edition
from moves.rules.schema.base import StoredContent

if TYPE_CHECKING:
    from campaigns.seats.models import Seat

# A table's own content, by section and key: "moves.own-…".
Homebrew = dict[str, StoredContent]
# The `discard_after` of a table that will never be shown again.
GIVEN_UP = datetime(2000, 1, 1, tzinfo=UTC)


class Relay(models.TextChoices):
    OFF = "", "No webhook"
    ON = "on", "Posting"
    STOPPED = "stopped", "The webhook no longer works"


class TableQuerySet(models.QuerySet["Table"]):
    def with_homebrew(self) -> models.QuerySet[Table]:
        """So that `values` can name it beside the fields."""
        entries = Coalesce("custom_content__entries", models.Value({}, models.JSONField()))
        return self.annotate(homebrew=entries)  # type: ignore[no-redef]  # it stands in for the property


class WholeTables(models.Manager["Table"]):
    def get_queryset(self) -> TableQuerySet:
        return TableQuerySet(self.model, using=self._db).filter(discard_after__isnull=True)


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
    # Random, and new with each change to `homebrew`, so it never names two contents, even after a rollback or a
    # restored backup. It is blank while there is none.
    homebrew_version = models.CharField(max_length=12, blank=True, default="")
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
    # It is hidden while this is set: half restored, or half deleted. After this time, it may be cleared away.
    discard_after = models.DateTimeField(null=True, default=None)

    objects = WholeTables()
    with_hidden = TableQuerySet.as_manager()

    kept_apart = ("homebrew",)
    # What this instance last read or was given, with its version, and the rules that it last used.
    _homebrew: tuple[str, Homebrew] | None = None
    _built_rules: table_rules.BuiltRules | None = None

    def save(self, *, update_fields: Iterable[str] | None = None, **options: Any) -> None:
        """`update_fields` may name `homebrew`, as if it were a field."""
        if update_fields is not None and "homebrew" not in update_fields:
            super().save(update_fields=update_fields, **options)
            return
        if update_fields is not None:
            update_fields = ["homebrew_version" if name == "homebrew" else name for name in update_fields]
        with transaction.atomic(savepoint=False):
            self.store_homebrew()
            super().save(update_fields=update_fields, **options)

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
    def homebrew(self) -> Homebrew:
        """For changing and copying it. To play by it, ask `rules`, which seldom has to read it."""
        self._homebrew = self._versioned_homebrew()
        self.homebrew_version, entries = self._homebrew
        return entries

    @homebrew.setter
    def homebrew(self, entries: Homebrew) -> None:
        self.homebrew_version = new_id() if entries else ""
        self._homebrew = (self.homebrew_version, entries)

    def _versioned_homebrew(self) -> tuple[str, Homebrew]:
        """The two are read together, since both may have changed after this row was read."""
        if not self.homebrew_version:
            return "", {}
        if self._homebrew and self._homebrew[0] == self.homebrew_version:
            return self._homebrew
        stored = CustomContent.objects.filter(table_id=self.id).values_list("table__homebrew_version", "entries")
        return stored.first() or ("", {})

    def store_homebrew(self) -> None:
        if entries := self.homebrew:
            CustomContent(table_id=self.id, entries=entries).save()
        else:
            CustomContent.objects.filter(table_id=self.id).delete()

    @property
    def rules(self) -> Edition:
        borrows = self.borrows_gamechangers
        if not (self.homebrew_version or self.rewordings or self.excluded):
            return table_rules.printed_rules(self.edition, borrows)
        rules_key = table_rules.RulesKey(self.edition, borrows, self.rewordings, self.excluded, self.homebrew_version)
        if self._built_rules is None or self._built_rules.rules_key != rules_key:
            built = recent_rules.find(self.id, rules_key) or self._build_rules(rules_key)
            # Under this instance's own key, whose dictionaries then compare by identity.
            self._built_rules = replace(built, rules_key=rules_key)
        return self._built_rules.rules

    def _build_rules(self, rules_key: table_rules.RulesKey) -> table_rules.BuiltRules:
        version, entries = self._versioned_homebrew()
        built = table_rules.build(replace(rules_key, homebrew_version=version), entries)
        recent_rules.keep(self.id, built)
        return built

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
