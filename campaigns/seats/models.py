from django.db import models
from django.urls import reverse

from campaigns.models.base import NAME_LENGTH, Row, new_key
from campaigns.tables.models import Table


class Role(models.TextChoices):
    MC = "mc", "MC"
    PLAYER = "player", "Player"


class Seat(Row):
    table = models.ForeignKey(Table, models.CASCADE, related_name="seats")
    name = models.CharField(max_length=NAME_LENGTH)
    role = models.CharField(max_length=10, choices=Role, default=Role.PLAYER)
    key = models.CharField(max_length=32, unique=True, default=new_key)
    removed = models.BooleanField(default=False)
    # The same person's seat at the table beyond a forced door.
    successor = models.ForeignKey("self", models.SET_NULL, null=True, related_name="+")
    # The id of the character or NPC that its composer speaks as. Only the seat itself may be shown it.
    speaks_as = models.CharField(max_length=12, blank=True, default="")

    class Meta(Row.Meta):
        constraints = [
            models.UniqueConstraint(fields=["table"], condition=models.Q(role="mc"), name="one_mc_at_a_table"),
        ]

    @property
    def is_mc(self) -> bool:
        return self.role == Role.MC

    @property
    def access_state(self) -> str:
        """When this changes, the seat's open pages are the wrong ones, and must be loaded afresh."""
        return f"{self.role}-{'reading' if self.table.closed else 'playing'}"

    @property
    def link(self) -> str:
        return reverse("sit", args=[self.key])


class SignedOutSeat(models.Model):
    """A player who hasn't connected since the server's address changed. It is no part of the game's record."""

    seat = models.OneToOneField(Seat, models.CASCADE, primary_key=True, related_name="+")
    # The address that their browser keeps its cookie for. It has no port, since cookies ignore ports.
    old_host = models.TextField()
    # The MC has put the dashboard's notice away.
    is_dismissed = models.BooleanField(default=False)
