import logging

import pytest
from django.core import serializers
from django.core.files.uploadedfile import SimpleUploadedFile

from apocalypse.server.logs import WithoutLinks
from campaigns.models import Relay, Table, Webhook
from tests.support.discord import TOKEN
from tests.support.group import words_in
from tests.support.guard import hand_over


def test_the_address_alone_turns_on_the_default_topics(group, stand_in):
    response = group.mc.client.post(f"/t/{group.table_id}/discord/", {"url": f" <{stand_in.address}> "})
    assert "Posting through webhook …6789" in words_in(response)
    assert Webhook.objects.get().topics == ["rolls", "harm", "messages", "reveals", "votes", "unlocks", "recaps"]


@pytest.mark.parametrize(
    "route", [["connect-discord"], ["disconnect-discord"], ["test-discord"], ["choose-discord-topic", "harm"]]
)
def test_only_the_mc_can(group, channel, route):
    assert "Only the MC can." in group.ann.is_refused(*route, url=channel.address + "2")
    assert group.ann.get("discord-status").status_code == 403


def test_a_bad_address_changes_nothing(group, channel):
    reason = group.mc.is_refused("connect-discord", url=f"https://other.example/api/webhooks/1/{TOKEN}")
    assert "APOCALYPSE_WEBHOOK_ORIGINS" in reason
    assert TOKEN not in reason
    assert Webhook.objects.get().address == channel.address


def test_the_mc_sees_how_a_test_went(group, channel, deliver):
    channel.answers(503)
    assert "Sending the test" in words_in(group.mc.post("test-discord"))
    deliver()
    assert "The test failed. Discord had a fault" in words_in(group.mc.get("discord-status"))
    group.mc.does("test-discord")
    group.mc.does("test-discord")
    deliver()
    assert "The test arrived." in words_in(group.mc.get("discord-status"))
    assert channel.shows("This is a test")


def test_a_topic_that_is_off_is_not_posted_even_if_it_was_waiting(group, channel, deliver):
    group.ann.does("say", text="Alpha")
    group.mc.does("choose-discord-topic", "messages", on="")
    group.ann.does("say", text="Bravo")
    deliver()
    group.mc.does("choose-discord-topic", "messages", on=1)
    group.ann.does("say", text="Charlie")
    deliver()
    assert channel.shows("Charlie")


def test_a_replacement_takes_over_what_is_waiting_and_edits_nothing_older(group, channel, deliver):
    roll = group.ann.rolls("act-under-fire", 4, 4)
    deliver()
    group.mc.undoes(roll.event)
    group.ann.does("say", text="Alpha")
    group.mc.does("connect-discord", url=channel.address + "2")
    deliver()
    assert [(each.method, each.path[-2:]) for each in channel.heard] == [("POST", "yz"), ("POST", "z2")]


def test_disconnecting_forgets_the_address_and_the_queue_even_in_a_closed_campaign(group, channel, deliver):
    group.ann.does("say", text="Alpha")
    group.pages = []
    Table.objects.update(closed=True)
    group.mc.does("disconnect-discord")
    deliver()
    assert not channel.heard
    assert not Webhook.objects.exists()
    assert group.table.relay == Relay.OFF


def test_a_new_mc_takes_over_the_webhook_without_seeing_it(group, channel):
    hand_over(group)
    settings = group.ann.get("settings").text
    assert "Posting through" in settings
    assert TOKEN not in settings
    assert group.mc.get("discord-status").status_code == 403


def test_the_address_is_in_no_event_page_or_file(group, channel):
    answers = [group.mc.post("connect-discord", url=channel.address + "2"), group.mc.post("test-discord")]
    answers += [group.mc.get(route) for route in ("settings", "discord-status", "play", "log-page", "download-table")]
    answers += [group.ann.get(route) for route in ("play", "log-page")]
    for answer in answers:
        assert answer.status_code == 200
        assert TOKEN[:12].encode() not in answer.getvalue()
    assert TOKEN[:12] not in serializers.serialize("json", group.table.events.all())
    assert "connects the table to a Discord channel" in answers[-1].text


def test_a_restored_table_posts_nowhere(group, channel):
    file = SimpleUploadedFile("table.json", group.mc.get("download-table").getvalue())
    group.mc.client.post("/import/", {"file": file})
    restored = Table.objects.exclude(id=group.table_id).get()
    assert restored.relay == Relay.OFF
    assert not Webhook.objects.filter(table=restored).exists()


def test_the_error_log_hides_a_webhooks_token():
    record = logging.makeLogRecord({"msg": f"Failed at /api/webhooks/12/{TOKEN}?wait=true"})
    assert WithoutLinks().format(record) == "Failed at /api/webhooks/12/[hidden]?wait=true"
