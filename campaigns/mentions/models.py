from __future__ import annotations

from django.db import models

from campaigns.events.models import Event
from campaigns.models.base import Row
from campaigns.models.json_types import Json
from campaigns.tables.models import Table


class Naming(Row):
    """Says that an entry's words name a character, an NPC or a place with an @."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="namings")
    event = models.ForeignKey(Event, models.CASCADE, related_name="namings")
    # Neither id is a foreign key, so that this never stands in the way of a deletion or an undo.
    row_id = models.CharField(max_length=12)
    # The seat that played the character at the time, unless it wrote the words itself.
    called_id = models.CharField(max_length=12, blank=True)
    # What was typed each time, with its @, by where it starts in the text.
    typed: Json[dict[str, str]] = models.JSONField(default=dict)

    class Meta(Row.Meta):
        indexes = [models.Index(fields=["row_id"]), models.Index(fields=["called_id", "position"])]

    def part_of(self) -> list[str]:
        return [self.event_id]
