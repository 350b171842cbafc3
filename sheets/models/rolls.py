from functools import cached_property

from django.db import models

from campaigns.models import Event, Row, Table
from moves.rules.dice import Band, Dice, Modifier, band_of, total_of
from moves.rules.schema import Move, Result
from sheets.models.characters import Character


class Roll(Row):
    """A card in the log. It has the same id as the event that made it."""

    outlives_undo = True

    table = models.ForeignKey(Table, models.CASCADE, related_name="rolls", db_index=False)
    event = models.OneToOneField(Event, models.CASCADE, related_name="roll")
    character = models.ForeignKey(Character, models.SET_NULL, null=True, related_name="rolls")
    # The move as it read when rolled, so that rewording it never rewrites the past.
    wording = models.JSONField()
    dice = models.JSONField()
    real_dice = models.BooleanField(default=False)
    modifiers = models.JSONField(default=list)

    class Meta(Row.Meta):
        indexes = [models.Index(fields=["table", "position"])]

    @cached_property
    def move(self) -> Move:
        return Move.model_validate(self.wording)

    @property
    def thrown(self) -> Dice:
        return self.dice[0], self.dice[1]

    @property
    def on_the_dice(self) -> int:
        return sum(self.thrown)

    @property
    def total(self) -> int:
        return total_of(self.thrown, (Modifier(**modifier) for modifier in self.modifiers))

    @property
    def band(self) -> Band:
        return band_of(self.total)

    @property
    def result(self) -> Result:
        return self.move.result(self.band)
