"""Tells this process's sender that something has been queued. With no sender running, nobody hears."""

from django.db import transaction
from django.dispatch import Signal

posts_queued = Signal()


def send_posts_queued_on_commit() -> None:
    transaction.on_commit(lambda: posts_queued.send(sender=None))
