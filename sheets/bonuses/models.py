"""What moves leave on a sheet, to be spent later."""

from __future__ import annotations

from django.db import models

from campaigns.models.base import LINE_LENGTH
from campaigns.models.json_types import Json
from moves.rules.schema.base import StoredContent
from moves.rules.schema.effects import Aid
from moves.rules.words import signed, stat_name
from sheets.characters.models import Character, SheetRow
from sheets.rolls.models import Roll


class Bonus(SheetRow):
    """Forward or ongoing, for better or worse."""

    character = models.ForeignKey(Character, models.CASCADE, related_name="bonuses")
    amount = models.IntegerField()
    ongoing = models.BooleanField(default=False)
    label = models.CharField(max_length=LINE_LENGTH, blank=True)
    # One that applies only in some situation counts only while the roller has it switched on.
    situational = models.BooleanField(default=False)
    switched_on = models.BooleanField(default=True)
    stat = models.CharField(max_length=10, blank=True)
    in_place_of_stat = models.BooleanField(default=False)
    # The move that gave it.
    move = models.CharField(max_length=80, blank=True)
    this_session = models.BooleanField(default=False)
    # Bonuses and help that share this count once in all.
    once = models.CharField(max_length=100, blank=True)
    # Which one it is, of a move that gives an ongoing for each answer: "water".
    subject = models.CharField(max_length=LINE_LENGTH, blank=True)
    # An ally's `aid` effect, if this is picks or harm and nothing on the dice.
    aid: Json[StoredContent] = models.JSONField(default=dict)

    def __str__(self) -> str:
        if aid := self.as_aid:
            return f"{aid.gist} {self.label}"
        return f"{signed(self.amount)} {self.name}"

    @property
    def as_aid(self) -> Aid | None:
        return Aid.from_stored(self.aid) if self.aid else None

    @property
    def name(self) -> str:
        words = [
            "ongoing" if self.ongoing else "forward",
            f"to {stat_name(self.stat)}" if self.stat else "",
            self.label,
            f"({self.subject})" if self.subject else "",
        ]
        return " ".join(filter(None, words))


class Hold(SheetRow):
    """Hold won by a roll is spent on that card's options."""

    character = models.ForeignKey(Character, models.CASCADE, related_name="holds")
    label = models.CharField(max_length=LINE_LENGTH)
    points = models.IntegerField()
    roll = models.ForeignKey(Roll, models.SET_NULL, null=True, related_name="holds")
    choice = models.IntegerField(default=0)
    held_by_mc = models.BooleanField(default=False)
    # A roll kept until the story settles it, and not points to spend.
    kept = models.BooleanField(default=False)

    def __str__(self) -> str:
        if self.kept:
            return f"Kept: {self.label}"
        if self.held_by_mc:
            return f"MC holds {self.points}: {self.label}"
        return f"Hold {self.points}: {self.label}"

    @property
    def until(self) -> str:
        """What ends it, if anything does: "the battle is over"."""
        choices = self.roll.result.choices if self.roll else ()
        return choices[self.choice].until if self.choice < len(choices) else ""

    def part_of(self) -> list[str]:
        if self.roll_id:
            return [*super().part_of(), self.roll_id]
        return super().part_of()
