from django.db import models

from campaigns.models.base import LINE_LENGTH, Row
from campaigns.models.tables import Seat, Table


class Note(Row):
    """One seat's private notes, or with no seat, those that the table shares."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="notes")
    seat = models.OneToOneField(Seat, models.CASCADE, null=True, related_name="note")
    text = models.TextField(blank=True)


class Boundary(Row):
    """A subject to leave out, or to keep off screen. Nothing records who asked."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="boundaries")
    text = models.CharField(max_length=LINE_LENGTH)
    off_screen = models.BooleanField(default=False)

    class Meta:
        ordering = ["text"]
