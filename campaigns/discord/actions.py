"""None of these can be undone, since undoing would need the address in the record."""

from django.utils import timezone

from campaigns.discord import signals
from campaigns.discord.events import RelayChanged
from campaigns.discord.topics import TEST, Topic
from campaigns.events.changes import Change
from campaigns.models import Relay, Undo, Webhook, new_id
from moves.rules.errors import Refused

# Ahead of every revision.
FIRST_TURN = -1


def connect(change: Change, address: str) -> None:
    """In place of another address, it keeps the topics and what is still to be posted."""
    webhook, _ = Webhook.objects.get_or_create(table=change.table)
    if webhook.address == address:
        return
    # Only the webhook that made a post can edit it.
    webhook.posts.exclude(message_id="", turn__isnull=False).delete()
    Webhook.objects.filter(pk=webhook.pk).update(
        address=address,
        stopped_because="",
        trouble="",
        trouble_at=None,
        test_outcome="",
        delivered_at=None,
        failures=0,
        not_before=timezone.now(),
    )
    change.save_secretly(change.table, relay=Relay.ON)
    # Everyone is told, because it is their words that will leave the table.
    detail = "Only what everyone can see is posted there"
    text = "connects the table to a Discord channel"
    change.log(RelayChanged(), change.seat.name, text, detail=detail, undo=Undo.NOBODY)
    signals.send_posts_queued_on_commit()


def disconnect(change: Change) -> None:
    if change.table.relay == Relay.OFF:
        return
    Webhook.objects.filter(table=change.table).delete()
    change.save_secretly(change.table, relay=Relay.OFF)
    change.log(RelayChanged(), change.seat.name, "disconnects the table from Discord", undo=Undo.NOBODY)


def choose_topic(change: Change, topic: Topic, on: bool) -> None:
    webhook = _working_webhook(change)
    if on == (topic in webhook.topics):
        return
    webhook.topics = sorted(set(webhook.topics) ^ {topic.value})
    webhook.save(update_fields=["topics"])
    _log_for_the_mc(change, "changes what is posted to Discord")


def queue_test(change: Change) -> None:
    webhook = _working_webhook(change)
    webhook.posts.get_or_create(topic=TEST, defaults={"entry_id": new_id(), "turn": FIRST_TURN})
    # It cuts short our own backing off, but never a wait that Discord asked for.
    Webhook.objects.filter(pk=webhook.pk, failures__gt=0).update(not_before=timezone.now())
    _log_for_the_mc(change, "sends a test to Discord")
    signals.send_posts_queued_on_commit()


def stop(change: Change, reason: str) -> None:
    """For the sender, which acts from the MC's seat. The event is what brings the news to their open pages."""
    webhook = Webhook.objects.get(table=change.table)
    webhook.posts.all().delete()
    Webhook.objects.filter(pk=webhook.pk).update(address="", stopped_because=reason)
    change.save_secretly(change.table, relay=Relay.STOPPED)
    _log_for_the_mc(change, "is told that posting to Discord has stopped")


def _working_webhook(change: Change) -> Webhook:
    if change.table.relay != Relay.ON:
        raise Refused("This table has no working webhook. Paste one’s address first.")
    return Webhook.objects.get(table=change.table)


def _log_for_the_mc(change: Change, text: str) -> None:
    change.log(RelayChanged(), change.seat.name, text, to=[change.seat.id], quiet=True, undo=Undo.NOBODY)
