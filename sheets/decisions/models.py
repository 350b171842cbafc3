from __future__ import annotations

from django.db import models
from django.utils.functional import cached_property

from campaigns.events.diffs import Diff
from campaigns.models.base import LINE_LENGTH
from campaigns.models.json_types import Json
from moves.rules.schema import Option
from moves.rules.schema.base import StoredContent
from sheets.characters.models import Character, SheetRow


class Decision(SheetRow):
    """Something that a character has yet to choose: during creation, for an improvement, or at 12:00."""

    character = models.ForeignKey(Character, models.CASCADE, related_name="decisions")
    # The step of creation that shows it. There it stays open to changes of mind until creation ends.
    step = models.CharField(max_length=20, blank=True)
    name = models.CharField(max_length=LINE_LENGTH)
    least = models.IntegerField(default=1)
    most = models.IntegerField(default=1)
    listed: Json[list[StoredContent]] = models.JSONField(default=list)
    # What each picked option gave, for taking back, by its place in the list.
    gains: Json[dict[str, list[Diff]]] = models.JSONField(default=dict)
    at_midnight = models.BooleanField(default=False)
    # The event that opened it. Undoing that undoes the picks too.
    opened_by = models.CharField(max_length=12)

    @cached_property
    def options(self) -> list[Option]:
        return [Option.model_validate(option) for option in self.listed]

    @property
    def boxes(self) -> list[str]:
        """At 12:00, the name of each option's box. Format 1 stored the same options, without the names."""
        return [option.mark for option in self.character.table.rules.midnight_options] if self.at_midnight else []

    @property
    def used_up(self) -> set[int]:
        return {index for index, box in enumerate(self.boxes) if box in self.character.midnight_boxes}

    @property
    def picked(self) -> set[int]:
        return {int(index) for index in self.gains}

    @property
    def instruction(self) -> str:
        if self.least == self.most:
            return f"Pick {self.most}"
        return f"Pick {self.least} to {self.most}" if self.least else f"Optional: pick up to {self.most}"

    @property
    def is_made(self) -> bool:
        return len(self.gains) >= self.least
