"""When a step on a card comes too late for anyone to notice it there."""

from datetime import timedelta

from django.utils import timezone

from sheets.models import Roll

# By then nobody is watching the card, so a step on it would go unseen without an entry of its own.
LATE_AFTER = timedelta(hours=1)


def is_late(roll: Roll) -> bool:
    return timezone.now() - roll.event.at > LATE_AFTER
