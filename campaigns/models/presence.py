from django.db import models

from campaigns.models.tables import Seat


class Presence(models.Model):
    """One open socket. It lapses unless its server process renews it, so a crash leaves no ghosts."""

    seat = models.ForeignKey(Seat, models.CASCADE, related_name="presences")
    process = models.CharField(max_length=12, db_index=True)
    until = models.DateTimeField()
