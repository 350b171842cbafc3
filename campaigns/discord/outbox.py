"""Queues posts, in the transaction of the command that causes them."""

import logging
from collections.abc import Sequence

from django.db import transaction
from django.db.models import BigIntegerField, F, QuerySet
from django.db.models.functions import Coalesce
from django.utils import timezone

from campaigns.discord import posts, signals
from campaigns.discord.posts import Touched
from campaigns.models import Event, OutboxPost, Relay, Table, Webhook

MOST_QUEUED = 500
MOST_REMEMBERED = 2000
QUEUE_WAS_FULL = f"More than {MOST_QUEUED} posts were waiting, so the oldest were dropped."
COULD_NOT_QUEUE = "A fault at the table kept something from being posted or updated. The server’s output has it."

logger = logging.getLogger(__name__)


def queue_posts(table: Table, events: Sequence[Event]) -> None:
    if table.relay != Relay.ON:
        return
    try:
        with transaction.atomic():
            _queue(table, posts.entries_touched(events))
    except Exception:
        # A command must not fail for the sake of its post.
        logger.exception("Couldn’t queue a command’s posts for Discord.")
        _note_trouble(table.id, COULD_NOT_QUEUE)


def queued(webhook: Webhook) -> QuerySet[OutboxPost]:
    return webhook.posts.filter(turn__isnull=False).order_by("turn", "id")


def queue_next_part(row: OutboxPost) -> None:
    """It shares the row's turn, so nothing said later comes between them. A part that has a row was queued with it."""
    place = {"topic": row.topic, "turn": row.turn}
    OutboxPost.objects.get_or_create(
        webhook_id=row.webhook_id, entry_id=row.entry_id, part=row.part + 1, defaults=place
    )


def _queue(table: Table, entries: list[Touched]) -> None:
    if not entries:
        return
    webhook = Webhook.objects.get(table=table)
    joined = [_queue_entry(webhook, entry, table.revision) for entry in entries]
    if any(joined):
        _drop_overflow(webhook)
        signals.send_posts_queued_on_commit()


def _queue_entry(webhook: Webhook, entry: Touched, turn: int) -> bool:
    """A post that is already waiting keeps its place."""
    known = webhook.posts.filter(entry_id=entry.entry_id)
    if known.update(turn=Coalesce("turn", turn, output_field=BigIntegerField()), version=F("version") + 1):
        return True
    if entry.topic is None or entry.topic not in webhook.topics:
        return False
    webhook.posts.create(entry_id=entry.entry_id, topic=entry.topic, turn=turn)
    return True


def _drop_overflow(webhook: Webhook) -> None:
    """Only new posts count. An edit may be taking something back, and there are never more than are remembered."""
    unsent = queued(webhook).filter(message_id="").reverse()
    if overflow := list(unsent.values_list("id", flat=True)[MOST_QUEUED:]):
        webhook.posts.filter(id__in=overflow).delete()
        _note_trouble(webhook.table_id, QUEUE_WAS_FULL)


def _note_trouble(table_id: str, trouble: str) -> None:
    """The MC reads it in Table settings."""
    Webhook.objects.filter(table=table_id).update(trouble=trouble, trouble_at=timezone.now())


def forget_old_posts(webhook: Webhook) -> None:
    sent = webhook.posts.filter(turn=None)
    newest_first = sent.order_by("-id").values_list("id", flat=True)
    if newest_to_forget := newest_first[MOST_REMEMBERED:].first():
        sent.filter(id__lte=newest_to_forget).delete()
