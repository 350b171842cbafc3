"""Sends a table's next post: takes the lease, makes the request with nothing locked, and records the answer."""

import hashlib
import logging
from collections.abc import Callable
from dataclasses import replace
from datetime import datetime, timedelta

import httpx
from django.db import DatabaseError, close_old_connections, connection, transaction
from django.db.models import Exists, OuterRef, Q
from django.utils import timezone

from campaigns.discord import actions, client, outbox, posts
from campaigns.discord.addresses import origin_of
from campaigns.discord.answers import Answer, Verdict
from campaigns.discord.posts import Post
from campaigns.discord.topics import TEST
from campaigns.events.changes import acting
from campaigns.models import OutboxPost, Table, Webhook

GetTime = Callable[[], datetime]

# Well beyond the longest that a request can take.
LEASE = timedelta(seconds=45)
FIRST_BACKOFF_SECONDS = 2
LONGEST_BACKOFF_SECONDS = 300
TEST_POST = Post("This is a test from Apocalypse Table. What happens at the table will be posted here.")
TEST_ARRIVED = "The test arrived."
# In place of a digest. The row of a post that is beyond editing stays, so that a redo or an edit can't post it again.
UNKNOWN_DIGEST = "unknown"
BEYOND_EDITING = "beyond editing"

logger = logging.getLogger(__name__)


def due_times() -> dict[str, datetime]:
    """For each table with something queued, the earliest that it can be sent."""
    waiting = OutboxPost.objects.filter(webhook=OuterRef("pk"), turn__isnull=False)
    rows = Webhook.objects.filter(Exists(waiting)).values_list("pk", "not_before", "leased_until")
    return {table_id: max(not_before, leased_until or not_before) for table_id, not_before, leased_until in rows}


def deliver_next(table_id: str, sender_id: str, now: GetTime = timezone.now) -> bool:
    """Returns False if nothing can be sent yet."""
    is_free = Q(leased_until=None) | Q(leased_until__lte=now())
    ready = Webhook.objects.filter(is_free, pk=table_id, not_before__lte=now())
    # One statement, so that of two senders only one finds it free.
    if not ready.update(leased_to=sender_id, leased_until=now() + LEASE):
        return False
    leased = Webhook.objects.filter(pk=table_id, leased_to=sender_id)
    try:
        webhook = leased.select_related("table").first()
        row = outbox.queued(webhook).first() if webhook else None
        if webhook is None or row is None:
            return False
        _deliver(webhook, row, now)
        return True
    finally:
        leased.update(leased_to="", leased_until=None)


def _deliver(webhook: Webhook, row: OutboxPost, now: GetTime) -> None:
    try:
        parts = _wanted(webhook, row)
    except DatabaseError:
        raise
    except Exception:
        logger.exception("Couldn’t word a post for Discord.")
        _record(webhook, row, Answer(Verdict.SKIPPED, "This server couldn’t word a post, so it was skipped."), now())
        return
    post = parts[row.part] if row.part < len(parts) else None
    if row.part + 1 < len(parts):
        _queue_next_part(webhook, row)
    digest = hashlib.sha256(repr(post).encode()).hexdigest() if post else ""
    if row.digest in (digest, BEYOND_EDITING):
        _leave_queue(row)
    else:
        _send(webhook, row, post, digest, now)


def _send(webhook: Webhook, row: OutboxPost, post: Post | None, digest: str, now: GetTime) -> None:
    """With no post, it deletes the one that is there."""
    if not connection.in_atomic_block:
        # On PostgreSQL this gives the connection back to the pool, which commands need.
        close_old_connections()
    answer = client.send(webhook.address, row.message_id, post)
    if post is None:
        answer = replace(answer, message_id="")
    elif row.message_id:
        answer = replace(answer, message_id=row.message_id)
    _record(webhook, row, answer, now(), digest)
    if answer.is_global:
        _hold_back_all(webhook.address, now() + timedelta(seconds=answer.seconds_to_wait))


def _wanted(webhook: Webhook, row: OutboxPost) -> list[Post]:
    if row.topic == TEST:
        return [TEST_POST]
    # A post that is already there is kept true, even once its topic is off.
    if not row.message_id and row.topic not in webhook.topics:
        return []
    # Read after the row, so that it is no older than the change that queued it.
    return posts.posts_for(Table.objects.get(id=webhook.pk), row.entry_id)


def _locked(leased: Webhook) -> Webhook | None:
    """The webhook as it now stands, or None if it was replaced or removed since it was leased."""
    # It is the table that is locked, as in a command, so the two can't deadlock.
    if Table.objects.select_for_update().filter(id=leased.pk).first() is None:
        return None
    return Webhook.objects.filter(pk=leased.pk, address=leased.address, leased_to=leased.leased_to).first()


@transaction.atomic
def _queue_next_part(leased: Webhook, row: OutboxPost) -> None:
    if _locked(leased):
        outbox.queue_next_part(row)


@transaction.atomic
def _record(leased: Webhook, row: OutboxPost, answer: Answer, now: datetime, digest: str = "") -> None:
    webhook = _locked(leased)
    if webhook is None:
        return
    if answer.verdict is Verdict.STOPPED:
        with acting(webhook.table.mc) as change:
            actions.stop(change, answer.trouble)
        return
    _note_on_webhook(webhook, answer, now)
    if row.topic == TEST:
        _finish_test(webhook, row, answer)
    else:
        _note_on_post(row, answer, digest)
        outbox.forget_old_posts(webhook)
    webhook.save()


def _note_on_webhook(webhook: Webhook, answer: Answer, now: datetime) -> None:
    seconds = answer.seconds_to_wait
    if answer.verdict is Verdict.FAILED:
        seconds = max(seconds, min(FIRST_BACKOFF_SECONDS * 2**webhook.failures, LONGEST_BACKOFF_SECONDS))
        webhook.failures += 1
    else:
        webhook.failures = 0
    webhook.not_before = max(webhook.not_before, now + timedelta(seconds=seconds))
    if answer.verdict is Verdict.DONE:
        webhook.delivered_at = now
    if answer.trouble:
        webhook.trouble, webhook.trouble_at = answer.trouble, now


def _finish_test(webhook: Webhook, row: OutboxPost, answer: Answer) -> None:
    """A test that fails isn't tried again: the MC is watching for its outcome."""
    if answer.verdict is not Verdict.LIMITED:
        webhook.test_outcome = f"The test failed. {answer.trouble}" if answer.trouble else TEST_ARRIVED
        row.delete()


def _note_on_post(row: OutboxPost, answer: Answer, digest: str) -> None:
    stored = OutboxPost.objects.filter(id=row.id)
    if answer.verdict is Verdict.FAILED and row.message_id:
        # The edit may have gone through even so.
        stored.update(digest=UNKNOWN_DIGEST)
    if answer.verdict in (Verdict.LIMITED, Verdict.FAILED):
        return
    was_given_no_id = answer.verdict is Verdict.DONE and digest and not answer.message_id
    if answer.verdict is Verdict.POST_GONE or was_given_no_id:
        stored.update(message_id="", digest=BEYOND_EDITING)
    elif answer.verdict is Verdict.DONE:
        stored.update(message_id=answer.message_id, digest=digest)
    _leave_queue(row)


def _leave_queue(row: OutboxPost) -> None:
    """Unless its entry has changed again since the row was read."""
    OutboxPost.objects.filter(id=row.id, version=row.version).update(turn=None)


def _hold_back_all(address: str, until: datetime) -> None:
    at_that_origin = Webhook.objects.filter(address__startswith=f"{origin_of(httpx.URL(address))}/")
    at_that_origin.filter(not_before__lt=until).update(not_before=until, failures=0)
