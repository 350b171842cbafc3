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
    IMPROVEMENTS = "improvements", "Improvements"
    COUNTDOWNS = "countdowns", "Countdowns"
    SAFETY = "safety", "Pauses"
    OTHER = "other", "Everything else in the log"


OFF_BY_DEFAULT = {Topic.SESSIONS, Topic.IMPROVEMENTS, Topic.COUNTDOWNS, Topic.SAFETY, Topic.OTHER}


def default_topics() -> list[str]:
    return [topic.value for topic in Topic if topic not in OFF_BY_DEFAULT]


# In place of a topic, on the MC's test post.
TEST = "test"
