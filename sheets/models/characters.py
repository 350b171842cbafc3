from django.db import models
from django.urls import reverse

from campaigns.models import Row, Seat, Table
from campaigns.models.base import LINE_LENGTH, NAME_LENGTH
from moves.rules import harm as harm_rules
from moves.rules.words import signed


class Character(Row):
    table = models.ForeignKey(Table, models.CASCADE, related_name="characters")
    seat = models.ForeignKey(Seat, models.SET_NULL, null=True, related_name="characters")

    name = models.CharField(max_length=NAME_LENGTH, blank=True)
    pronouns = models.CharField(max_length=NAME_LENGTH, blank=True)
    look = models.CharField(max_length=LINE_LENGTH, blank=True)
    notes = models.TextField(blank=True)

    stats = models.JSONField(default=dict)
    marks = models.JSONField(default=dict)
    highlights = models.JSONField(default=list)
    armor = models.IntegerField(default=0)
    psi = models.IntegerField(default=0)
    barter = models.IntegerField(default=0)

    harm = models.IntegerField(default=0)
    stabilized = models.BooleanField(default=False)

    xp = models.IntegerField(default=0)
    improvements_owed = models.IntegerField(default=0)

    def get_absolute_url(self) -> str:
        return reverse("sheet", args=[self.table_id, self.id])

    @property
    def title(self) -> str:
        return self.name.strip() or "Nameless"

    @property
    def improvement_cost(self) -> int:
        return self.table.rules.improvement_cost

    @property
    def outlook(self) -> str:
        return harm_rules.outlook(self.table.rules, self.harm, stabilized=self.stabilized)

    @property
    def in_danger(self) -> bool:
        return harm_rules.worsens(self.table.rules, self.harm)


class SheetRow(Row):
    """A row that belongs to one character's sheet."""

    character_id: str

    class Meta(Row.Meta):
        abstract = True

    def part_of(self) -> list[str]:
        return [self.id, self.character_id]


class Bonus(SheetRow):
    """Forward or ongoing, for better or worse."""

    character = models.ForeignKey(Character, models.CASCADE, related_name="bonuses")
    amount = models.IntegerField()
    ongoing = models.BooleanField(default=False)
    label = models.CharField(max_length=LINE_LENGTH, blank=True)
    # One that applies only in some situation counts only while the roller has it switched on.
    situational = models.BooleanField(default=False)
    switched_on = models.BooleanField(default=True)

    def __str__(self) -> str:
        return f"{signed(self.amount)} {self.name}"

    @property
    def name(self) -> str:
        return f"{'ongoing' if self.ongoing else 'forward'} {self.label}".strip()
