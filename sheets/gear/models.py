from __future__ import annotations

from django.db import models
from django.utils.functional import cached_property

from campaigns.models.base import LINE_LENGTH, NAME_LENGTH
from campaigns.models.json_types import Json
from moves.rules import schema
from moves.rules.harm import rated
from moves.rules.schema.base import StoredContent
from moves.rules.words import comma_separated
from sheets.characters.models import Character, SheetRow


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
    powers: Json[StoredContent] = models.JSONField(default=dict)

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
        fields: dict[str, object] = {
            "name": self.title,
            "armor": self.armor,
            "tags": self.tag_list,
            "counter": self.counter.strip(),
            "count": self.count,
        }
        if self.harm_type:
            fields |= {"harm": self.harm, "harm_type": self.harm_type}
        return schema.Gear.from_stored({**fields, **self.powers})
