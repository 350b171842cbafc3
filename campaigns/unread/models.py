from django.db import models

from campaigns.seats.models import Seat


class ReadMark(models.Model):
    """How far a seat has read the log. It is no part of the game's record, and no other seat hears of it."""

    seat = models.OneToOneField(Seat, models.CASCADE, primary_key=True, related_name="+")
    # That of the newest entry that has been on one of the seat's screens.
    position = models.BigIntegerField(default=0)
