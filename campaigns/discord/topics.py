from django.db import models


class Topic(models.TextChoices):
    """What the MC can choose to relay. The values are stored, so they must never change."""

    ROLLS = "rolls", "Rolls"
    HARM = "harm", "Harm"
    MESSAGES = "messages", "Messages"
    REVEALS = "reveals", "Reveals"
    VOTES = "votes", "Votes"
    UNLOCKS = "unlocks", "Unlocks"
    RECAPS = "recaps", "Recaps"
    SESSIONS = "sessions", "Sessions starting and ending"
    SAFETY = "safety", "Pauses and subjects to avoid"
    OTHER = "other", "Everything else in the log"


OFF_BY_DEFAULT = {Topic.SESSIONS, Topic.SAFETY, Topic.OTHER}


def default_topics() -> list[str]:
    return [topic.value for topic in Topic if topic not in OFF_BY_DEFAULT]
