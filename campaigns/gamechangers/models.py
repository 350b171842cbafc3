from __future__ import annotations

from django.db import models

from campaigns.models.base import NAME_LENGTH, Row
from campaigns.models.json_types import Json, KeySet
from campaigns.seats.models import Seat
from campaigns.tables.models import Table
from campaigns.world.models import Prep
from moves import rulebook
from moves.rules.schema.gamechangers import UnlockRule


class Question(models.TextChoices):
    """What a ballot asks."""

    CHOICE = "choice", "which gamechanger"
    RULE = "rule", "how it unlocks"


class CustomGamechanger(Prep):
    """A gamechanger of the MC's own. Its description is its outline, and revealing it puts it on the ballot."""

    noun = "gamechanger"
    sort = "twist"
    TEXTS = (*Prep.TEXTS, "groundwork", "reveals")

    table = models.ForeignKey(Table, models.CASCADE, related_name="custom_gamechangers")
    groundwork = models.TextField(blank=True)
    reveals = models.TextField(blank=True)


class Gamechanger(Row):
    """One gamechanger, from the first ballot to what came of it. Everything here is public."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="gamechangers")
    # A built-in one's key or a custom one's id, with its name, outline and procedure as they stood when chosen.
    # Show what `wording.py` gives, which follows the MC's later edits.
    choice = models.CharField(max_length=80, blank=True)
    name = models.CharField(max_length=NAME_LENGTH, blank=True)
    outline = models.TextField(blank=True)
    procedure = models.CharField(max_length=20, blank=True)
    rule_key = models.CharField(max_length=80, blank=True)
    # The questions that are open to votes.
    ballots: Json[KeySet] = models.JSONField(default=dict)

    deed_done = models.BooleanField(default=False)
    # For the whole table.
    unlocked = models.BooleanField(default=False)
    outcome = models.TextField(blank=True)
    # The table has moved on to the next one.
    is_past = models.BooleanField(default=False)

    @property
    def rule(self) -> UnlockRule | None:
        """Even while borrowed gamechangers are off, so that the lock still keeps track of who leaves."""
        return rulebook.with_borrowed(self.table.edition).unlock_rules.get(self.rule_key)

    @property
    def unlocks_for_each_alone(self) -> bool:
        return self.rule is not None and self.rule.personal

    @property
    def is_decided(self) -> bool:
        return bool(self.choice and self.rule_key)

    @property
    def awaited_procedure(self) -> str:
        """Its procedure, from when it unlocks for everyone until it is carried out. Otherwise empty."""
        return self.procedure if self.unlocked and not self.outcome else ""

    def decision_on(self, question: Question) -> str:
        """The key of the option that the MC chose, if any."""
        return self.choice if question == Question.CHOICE else self.rule_key

    def has_key_of(self, seat_id: str | None) -> bool:
        return self.keys.filter(seat_id=seat_id, is_turned=True).exists()


class GamechangerDetail(Row):
    """A row that belongs to a gamechanger, and that means nothing while it is blank.

    It is made blank with `get_or_create`, outside the event record, and from then on is only updated. So undo never
    has to bring one back, which could break its unique constraint.
    """

    gamechanger_id: str

    class Meta(Row.Meta):
        abstract = True

    def part_of(self) -> list[str]:
        return [self.id, self.gamechanger_id]


class Vote(GamechangerDetail):
    gamechanger = models.ForeignKey(Gamechanger, models.CASCADE, related_name="votes")
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="+")
    question = models.CharField(max_length=10, choices=Question)
    # Blank once it is withdrawn.
    option_key = models.CharField(max_length=80, blank=True)

    class Meta(GamechangerDetail.Meta):
        constraints = [models.UniqueConstraint(fields=["gamechanger", "seat", "question"], name="one_vote_a_seat")]


class BallotComment(GamechangerDetail):
    gamechanger = models.ForeignKey(Gamechanger, models.CASCADE, related_name="comments")
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="+")
    question = models.CharField(max_length=10, choices=Question)
    text = models.TextField(blank=True)

    class Meta(GamechangerDetail.Meta):
        constraints = [models.UniqueConstraint(fields=["gamechanger", "seat", "question"], name="one_comment_a_seat")]


class UnlockKey(GamechangerDetail):
    """A player's key. They have one, however many characters they run."""

    gamechanger = models.ForeignKey(Gamechanger, models.CASCADE, related_name="keys")
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="+")
    is_turned = models.BooleanField(default=False)
    # Who took the improvement. A key from format 1 doesn't say. It is no foreign key, as `sheets` is a later app.
    character_id = models.CharField(max_length=12, blank=True)

    class Meta(GamechangerDetail.Meta):
        constraints = [models.UniqueConstraint(fields=["gamechanger", "seat"], name="one_key_a_seat")]


class Participant(GamechangerDetail):
    """A player's place in a gamechanger, apart from their votes and their key."""

    gamechanger = models.ForeignKey(Gamechanger, models.CASCADE, related_name="participants")
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="+")
    # The lock doesn't wait for their key.
    is_excused = models.BooleanField(default=False)
    # They left the table after it had opened for them alone.
    left_after_unlocking = models.BooleanField(default=False)
    volunteers_as_mc = models.BooleanField(default=False)
    has_told_epilogues = models.BooleanField(default=False)

    class Meta(GamechangerDetail.Meta):
        constraints = [models.UniqueConstraint(fields=["gamechanger", "seat"], name="one_participant_a_seat")]


class Groundwork(Row):
    """The MC's secret side of a gamechanger."""

    TEXTS = ("notes", "deed", "world", "about", "barrier")
    MAELSTROM_PARTS = ("the way across", "an intrusion", "the barrier")

    gamechanger = models.OneToOneField(Gamechanger, models.CASCADE, related_name="groundwork")
    notes = models.TextField(blank=True)
    deed = models.TextField(blank=True)
    # The Forced Door's other world, and the maelstrom's part in it.
    world = models.CharField(max_length=NAME_LENGTH, blank=True)
    about = models.TextField(blank=True)
    maelstrom = models.CharField(max_length=NAME_LENGTH, blank=True)
    # New Horizons.
    zone = models.ForeignKey("campaigns.Zone", models.SET_NULL, null=True, related_name="+")
    barrier = models.TextField(blank=True)

    @property
    def has_a_world(self) -> bool:
        """Whether enough is settled to force the door."""
        return bool(self.world.strip() and self.maelstrom)


class GroundworkStep(Row):
    """A line of the MC's secret checklist. Like a `GamechangerDetail`, it is made blank and then only updated."""

    groundwork = models.ForeignKey(Groundwork, models.CASCADE, related_name="steps")
    # Whose list it is on, so that ticks are kept if the MC chooses another gamechanger and then comes back.
    choice = models.CharField(max_length=80, blank=True)
    index = models.IntegerField()
    is_done = models.BooleanField(default=False)

    class Meta(Row.Meta):
        constraints = [models.UniqueConstraint(fields=["groundwork", "choice", "index"], name="one_tick_a_step")]

    def part_of(self) -> list[str]:
        return [self.id, self.groundwork_id]
