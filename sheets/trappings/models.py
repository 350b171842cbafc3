from __future__ import annotations

from django.db import models
from django.utils.functional import cached_property

from campaigns.events.diffs import Diff
from campaigns.models.base import NAME_LENGTH
from campaigns.models.json_types import Json
from moves.rules import schema
from moves.rules.schema.base import StoredContent
from moves.rules.trappings import BuiltTrapping
from moves.rules.words import comma_separated
from sheets.characters.models import Character, SheetRow


class Trapping(SheetRow):
    """It keeps its own copy of its design, so that no later change to the rulebook can disturb it."""

    character = models.ForeignKey(Character, models.CASCADE, related_name="trappings")
    design: Json[StoredContent] = models.JSONField()
    name = models.CharField(max_length=NAME_LENGTH, blank=True)
    notes = models.TextField(blank=True)
    picks: Json[dict[str, list[int]]] = models.JSONField(default=dict)
    extra: Json[dict[str, int]] = models.JSONField(default=dict)
    unlimited = models.BooleanField(default=False)
    by_hand: Json[dict[str, int]] = models.JSONField(default=dict)
    counters: Json[dict[str, int]] = models.JSONField(default=dict)
    # A kit's named supplies and their counts, under the same keys. Its "stock" counter includes them.
    supplies: Json[dict[str, str]] = models.JSONField(default=dict)
    supply_counts: Json[dict[str, int]] = models.JSONField(default=dict)
    # Answers to its blanks, which may have several lines, and words added to its lists.
    blanks: Json[dict[str, str]] = models.JSONField(default=dict)
    own_words: Json[dict[str, str]] = models.JSONField(default=dict)
    # What each picked feature gave, for taking back.
    gains: Json[dict[str, list[Diff]]] = models.JSONField(default=dict)

    @cached_property
    def plan(self) -> schema.Trapping:
        return schema.Trapping.from_stored(self.design)

    @property
    def title(self) -> str:
        return self.name.strip() or self.plan.name

    @property
    def built(self) -> BuiltTrapping:
        own_words = {name: comma_separated(text) for name, text in self.own_words.items()}
        return BuiltTrapping(self.id, self.title, self.plan, self.picks, self.extra, self.by_hand, own_words)

    @property
    def unfinished(self) -> list[str]:
        return [] if self.unlimited else self.built.unfinished
