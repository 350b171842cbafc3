from functools import cached_property

from django.db import models

from campaigns.models.base import LINE_LENGTH, NAME_LENGTH
from moves.rules import schema
from moves.rules.harm import rated
from moves.rules.trappings import Built
from moves.rules.words import comma_separated
from sheets.models.characters import Character, SheetRow


class Item(SheetRow):
    """A piece of gear. Its text is never read for numbers."""

    character = models.ForeignKey(Character, models.CASCADE, related_name="items")
    name = models.CharField(max_length=NAME_LENGTH, blank=True)
    text = models.TextField(blank=True)
    # Empty for something that is no weapon.
    harm_type = models.CharField(max_length=10, blank=True)
    harm = models.IntegerField(default=0)
    armor = models.IntegerField(default=0)
    tags = models.CharField(max_length=LINE_LENGTH, blank=True)
    counter = models.CharField(max_length=NAME_LENGTH, blank=True)
    count = models.IntegerField(default=0)
    # It came with the playbook, and so belongs to that life.
    original = models.BooleanField(default=False)
    stowed = models.BooleanField(default=False)
    # The standing effects and moves that came with it.
    powers = models.JSONField(default=dict)

    @property
    def title(self) -> str:
        return self.name.strip() or "Something"

    @property
    def tag_list(self) -> list[str]:
        return comma_separated(self.tags)

    @property
    def rating(self) -> str:
        return rated(self.harm, self.gear.harm_type) if self.harm_type else ""

    @cached_property
    def gear(self) -> schema.Gear:
        weapon = {"harm": self.harm, "harm_type": self.harm_type} if self.harm_type else {}
        counted = {"counter": self.counter.strip(), "count": self.count}
        return schema.Gear.model_validate(
            {"name": self.title, "armor": self.armor, "tags": self.tag_list, **weapon, **counted, **self.powers}
        )


class Trapping(SheetRow):
    """It keeps its own copy of its design, so that no later change to the rulebook can disturb it."""

    character = models.ForeignKey(Character, models.CASCADE, related_name="trappings")
    design = models.JSONField()
    name = models.CharField(max_length=NAME_LENGTH, blank=True)
    notes = models.TextField(blank=True)
    picks = models.JSONField(default=dict)
    extra = models.JSONField(default=dict)
    unlimited = models.BooleanField(default=False)
    by_hand = models.JSONField(default=dict)
    counters = models.JSONField(default=dict)
    # Answers to its blanks, and words added to its lists.
    blanks = models.JSONField(default=dict)
    own_words = models.JSONField(default=dict)
    # What each picked feature gave, for taking back.
    gains = models.JSONField(default=dict)

    @cached_property
    def plan(self) -> schema.Trapping:
        return schema.Trapping.model_validate(self.design)

    @property
    def title(self) -> str:
        return self.name.strip() or self.plan.name

    @property
    def built(self) -> Built:
        own_words = {name: comma_separated(text) for name, text in self.own_words.items()}
        return Built(self.id, self.title, self.plan, self.picks, self.extra, self.by_hand, own_words)

    @property
    def unfinished(self) -> list[str]:
        return [] if self.unlimited else self.built.unfinished
