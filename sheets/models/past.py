from django.db import models

from campaigns.models.base import NAME_LENGTH
from sheets.models.characters import Character, SheetRow


class PastLife(SheetRow):
    """A sheet as it stood before a change of playbook, kept as words to read."""

    character = models.ForeignKey(Character, models.CASCADE, related_name="past_lives")
    playbook = models.CharField(max_length=NAME_LENGTH)
    # [[heading, [line, …]], …]
    sections = models.JSONField()
