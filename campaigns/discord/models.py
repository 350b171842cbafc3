"""Neither model is a `Row`, so no event can hold their values. Neither is in any file."""

from __future__ import annotations

from django.db import models
from django.utils import timezone

from campaigns.discord.topics import default_topics
from campaigns.models.json_types import Json
from campaigns.tables.models import Table


class Webhook(models.Model):
    """Where a table's posts go, and how that is going."""

    table = models.OneToOneField(Table, models.CASCADE, primary_key=True, related_name="webhook")
    # A secret: whoever has it can post in the channel. It is forgotten once Discord says that it is no good.
    address = models.TextField(blank=True)
    topics: Json[list[str]] = models.JSONField(default=default_topics)

    # These three hold our own sentences, and never what the other end or an exception said.
    stopped_because = models.TextField(blank=True)
    trouble = models.TextField(blank=True)
    test_outcome = models.TextField(blank=True)
    trouble_at = models.DateTimeField(null=True)
    delivered_at = models.DateTimeField(null=True)

    # How many tries in a row have failed, and when the next may be made.
    failures = models.IntegerField(default=0)
    not_before = models.DateTimeField(default=timezone.now)
    # Only the sender that holds the lease may post. It lapses, so that a crash stops nothing for long.
    leased_to = models.CharField(max_length=12, blank=True)
    leased_until = models.DateTimeField(null=True)


class OutboxPost(models.Model):
    """One entry's post, or one part of a long entry. It stays after it is sent, so that it can be edited."""

    webhook = models.ForeignKey(Webhook, models.CASCADE, related_name="posts", db_index=False)
    # The id of the entry's event, which may since have gone. The MC's test has an id of its own.
    entry_id = models.CharField(max_length=12)
    part = models.IntegerField(default=0)
    topic = models.CharField(max_length=20)
    # Its place in the queue: the table's revision when it joined. None once Discord is up to date.
    turn = models.BigIntegerField(null=True)
    # Counts its changes, so that the sender notices one that came while a request was on its way.
    version = models.IntegerField(default=0)
    # Discord's id for the post, and a hash of what it says there.
    message_id = models.CharField(max_length=24, blank=True)
    digest = models.CharField(max_length=64, blank=True)

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["webhook", "entry_id", "part"], name="one_post_for_a_part")]
        indexes = [
            models.Index(fields=["webhook", "turn"], condition=models.Q(turn__isnull=False), name="posts_in_the_queue")
        ]
