from django.db import models

from campaigns.models import Row, Table
from campaigns.models.base import NAME_LENGTH


class EssentialThreat(Row):
    """The MC's answer to a line of the checklist: a threat, or with none, that they want none.

    It names the trapping and the threat by id alone. So it is never in a player's event or in the way of their undo,
    and counts again if what was deleted comes back.
    """

    table = models.ForeignKey(Table, models.CASCADE, related_name="essential_threats")
    # That of one of the edition's essential threats.
    key = models.CharField(max_length=NAME_LENGTH)
    # Empty for a line that is for the whole table.
    trapping_id = models.CharField(max_length=12, blank=True)
    threat_id = models.CharField(max_length=12, blank=True)
