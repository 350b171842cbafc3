"""The Discord part of Table settings. Nothing here holds the address."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta

from django.utils import timezone
from django.utils.timesince import timesince, timeuntil

from campaigns.discord import outbox
from campaigns.discord.addresses import described
from campaigns.discord.topics import TEST, Topic
from campaigns.models import Relay, Table, Webhook

MINUTE = timedelta(minutes=1)
# Old trouble is no longer worth a line, once posts have gone through since.
TROUBLE_IS_NEWS = timedelta(days=1)


@dataclass(frozen=True)
class TopicChip:
    key: str
    name: str
    is_on: bool


@dataclass(frozen=True)
class DiscordSettings:
    table_id: str
    is_working: bool = False
    stopped_because: str = ""
    # How it is going, a sentence to a line.
    status: list[str] = field(default_factory=list)
    topics: list[TopicChip] = field(default_factory=list)


def present_discord(table: Table) -> DiscordSettings:
    webhook = Webhook.objects.filter(table=table).first() if table.relay != Relay.OFF else None
    if webhook is None:
        return DiscordSettings(table.id)
    if webhook.stopped_because:
        return DiscordSettings(table.id, stopped_because=webhook.stopped_because)
    lines = [f"Posting through {described(webhook.address)}.", _queue(webhook), _trouble(webhook), _test(webhook)]
    topics = [TopicChip(topic.value, topic.label, is_on=topic in webhook.topics) for topic in Topic]
    return DiscordSettings(table.id, is_working=True, status=[line for line in lines if line], topics=topics)


def _queue(webhook: Webhook) -> str:
    count = outbox.queued(webhook).exclude(topic=TEST).count()
    if not count:
        return f"Last posted {_ago(webhook.delivered_at)}." if webhook.delivered_at else "Nothing is posted yet."
    waiting = "1 post is waiting." if count == 1 else f"{count} posts are waiting."
    if webhook.not_before - timezone.now() < MINUTE:
        return waiting
    return f"{waiting} The next try is in {timeuntil(webhook.not_before, depth=1)}."


def _trouble(webhook: Webhook) -> str:
    if webhook.trouble_at is None:
        return ""
    if not webhook.failures and timezone.now() - webhook.trouble_at > TROUBLE_IS_NEWS:
        return ""
    return f"Last trouble, {_ago(webhook.trouble_at)}: {webhook.trouble}"


def _test(webhook: Webhook) -> str:
    return "Sending the test…" if webhook.posts.filter(topic=TEST).exists() else webhook.test_outcome


def _ago(moment: datetime) -> str:
    return "just now" if timezone.now() - moment < MINUTE else f"{timesince(moment, depth=1)} ago"
