from django.db import models

from campaigns.models import Row, Table
from campaigns.models.base import NAME_LENGTH


class EssentialThreat(Row):
    """The MC's answer to a line of the checklist: a threat, or with none, that they want none.

    It names its subject and its threat by id alone. So it is never in a player's event or in the way of their undo,
    and counts again if what was deleted comes back.
    """

    table = models.ForeignKey(Table, models.CASCADE, related_name="essential_threats")
    # That of one of the edition's essential threats.
    key = models.CharField(max_length=NAME_LENGTH)
    # The character or the trapping that the line is for. Empty if it is for the whole table.
    subject_id = models.CharField(max_length=12, blank=True)
    threat_id = models.CharField(max_length=12, blank=True)
