import logging
import time
from contextlib import suppress

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

from campaigns.discord import client, delivery, outbox, posts
from campaigns.events.changes import acting
from campaigns.messages.actions import say
from campaigns.models import OutboxPost, Relay, Webhook
from tests.support.discord import TOKEN, StandIn
from tests.support.group import words_in
from tests.support.waiting import waiting_for


def says(group, *texts):
    for text in texts:
        group.ann.does("say", text=text)


def status(group):
    return words_in(group.mc.get("discord-status"))


def during_the_next_request(monkeypatch, act):
    real_send = client.send

    def send(*arguments):
        monkeypatch.setattr(client, "send", real_send)
        act()
        return real_send(*arguments)

    monkeypatch.setattr(client, "send", send)


def test_posts_arrive_in_order_and_only_once(group, channel, deliver):
    says(group, "Alpha", "Bravo", "Charlie")
    assert not channel.heard
    assert "3 posts are waiting" in status(group)
    deliver()
    deliver(after=600)
    assert channel.shows("Alpha", "Bravo", "Charlie")
    assert channel.heard[0].headers["User-Agent"].startswith("DiscordBot (https://")


def test_an_undone_roll_edits_its_post_in_its_thread_and_pings_nobody(group, channel, deliver):
    group.mc.does("connect-discord", url=f"{channel.address}?thread_id=77")
    roll = group.ann.rolls("act-under-fire", 4, 4)
    deliver()
    group.mc.undoes(roll.event)
    deliver()
    made, edit = channel.heard
    assert (made.method, made.query) == ("POST", {"thread_id": "77", "wait": "true"})
    assert (edit.method, edit.path, edit.query) == ("PATCH", f"{made.path}/messages/1", {"thread_id": "77"})
    assert made.body["allowed_mentions"] == edit.body["allowed_mentions"] == {"parse": []}


def test_a_change_while_the_post_is_on_its_way_is_not_lost(group, channel, deliver, monkeypatch):
    roll = group.ann.rolls("act-under-fire", 4, 4)
    during_the_next_request(monkeypatch, lambda: group.mc.undoes(roll.event))
    deliver()
    assert [each.method for each in channel.heard] == ["POST", "PATCH"]


def test_a_post_with_nothing_left_to_say_is_deleted(group, channel, deliver, monkeypatch):
    roll = group.ann.rolls("act-under-fire", 4, 4)
    deliver()
    group.mc.undoes(roll.event)
    monkeypatch.setattr(posts, "posts_for", lambda table, entry_id: [])
    deliver()
    assert channel.shows()


def test_a_post_deleted_in_discord_is_not_a_deleted_webhook(group, channel, deliver):
    roll = group.ann.rolls("act-under-fire", 4, 4)
    deliver()
    channel.messages.clear()
    group.mc.undoes(roll.event)
    says(group, "Alpha")
    deliver()
    assert channel.shows("Alpha")


def test_a_redo_does_not_bring_back_a_post_that_was_deleted_in_discord(group, channel, deliver):
    roll = group.ann.rolls("act-under-fire", 4, 4)
    deliver()
    channel.messages.clear()
    group.mc.undoes(roll.event)
    deliver()
    group.mc.does("redo", roll)
    deliver()
    assert channel.shows()


def test_posts_that_are_answered_with_no_id_are_sent_once(group, channel, deliver):
    channel.answers(204, times=10)
    message = group.ann.does("say", text="word " * 1000)
    deliver()
    group.mc.undoes(message)
    deliver()
    group.mc.does("redo", message)
    deliver()
    assert [each.method for each in channel.heard] == ["POST", "POST"]


def test_the_parts_of_a_long_message_stay_together_through_a_fault(group, channel, deliver):
    says(group, f"Alpha {'word ' * 1000}Bravo", "Charlie")
    channel.script.append(lambda handler: handler.accept())
    channel.answers(502)
    deliver()
    deliver(after=2)
    assert channel.shows("Alpha", "Bravo", "Charlie")


def test_a_command_that_is_rolled_back_queues_nothing(group, channel):
    with suppress(ZeroDivisionError), transaction.atomic():
        with acting(group.ann.seat) as change:
            say(change, "Alpha")
        assert OutboxPost.objects.exists()
        raise ZeroDivisionError
    assert not OutboxPost.objects.exists()


def test_a_table_with_no_webhook_never_looks_for_one(group):
    with CaptureQueriesContext(connection) as queries:
        says(group, "Alpha")
    assert not [each for each in queries if "campaigns_webhook" in each["sql"] or "outboxpost" in each["sql"]]


@pytest.mark.parametrize(
    ("body", "headers"),
    [({"retry_after": 64.5}, {}), (None, {"Retry-After": 65}), ({"retry_after": "NaN"}, {"Retry-After": 65})],
)
def test_a_429_is_waited_out_even_by_a_test(group, channel, deliver, body, headers):
    channel.answers(429, body, headers)
    says(group, "Alpha", "Bravo")
    deliver()
    group.mc.does("test-discord")
    deliver(after=30)
    assert len(channel.heard) == 1
    deliver(after=35)
    assert channel.shows("This is a test", "Alpha", "Bravo")


def test_a_global_limit_holds_back_other_tables(group, first_edition, channel, deliver, clock):
    first_edition.mc.does("connect-discord", url=channel.address + "2")
    channel.answers(429, {"retry_after": 60, "global": True})
    says(group, "Alpha")
    says(first_edition, "Bravo")
    deliver()
    assert not delivery.deliver_next(first_edition.table_id, "the-sender", clock)
    clock.skip(60)
    assert delivery.deliver_next(first_edition.table_id, "the-sender", clock)


def test_a_spent_allowance_is_waited_out_before_any_429(group, channel, deliver):
    channel.script.append(lambda handler: handler.accept({"X-RateLimit-Remaining": 0, "X-RateLimit-Reset-After": 40}))
    says(group, "Alpha", "Bravo")
    deliver()
    assert channel.shows("Alpha")
    deliver(after=40)
    assert channel.shows("Alpha", "Bravo")


def test_faults_are_tried_again_ever_more_slowly(group, channel, clock):
    channel.answers(502, times=10)
    says(group, "Alpha", "Bravo")
    waits = []
    for _ in range(12):
        before = clock()
        assert delivery.deliver_next(group.table_id, "the-sender", lambda moment=before: moment)
        waits.append((Webhook.objects.get().not_before - before).total_seconds())
        clock.skip(waits[-1])
    assert waits == [2, 4, 8, 16, 32, 64, 128, 256, 300, 300, 0, 0]
    assert channel.shows("Alpha", "Bravo")
    assert "fault of its own (502)" in status(group)


def test_a_refused_post_is_skipped(group, channel, deliver):
    channel.answers(400, {"code": 50035, "message": channel.address})
    says(group, "Alpha", "Bravo")
    deliver()
    assert channel.shows("Bravo")
    assert "refused a post (400)" in status(group)
    assert TOKEN not in status(group)


def test_a_fault_in_wording_stops_neither_a_command_nor_the_queue(group, channel, deliver, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(posts, "posts_for", lambda *arguments: 1 / 0)
        says(group, "Alpha")
        deliver()
        patch.setattr(posts, "entries_touched", lambda *arguments: 1 / 0)
        says(group, "Bravo")
    says(group, "Charlie")
    deliver()
    assert channel.shows("Charlie")
    assert "kept something from being posted" in status(group)


@pytest.mark.parametrize("code", [301, 302, 307, 308])
def test_no_redirect_is_followed(group, channel, deliver, settings, code):
    with StandIn() as elsewhere:
        settings.WEBHOOK_ORIGINS = [channel.origin, elsewhere.origin]
        channel.answers(code, headers={"Location": elsewhere.address})
        says(group, "Alpha")
        deliver()
        assert not elsewhere.heard
    assert "redirect" in status(group)


def endless(chunk, pause):
    def answer(handler):
        handler.send_response(200)
        handler.end_headers()
        with suppress(OSError):
            while not handler.server.stand_in.released.wait(pause):
                handler.wfile.write(chunk)

    return answer


def test_an_answer_that_hangs_or_trickles_is_given_up_on(group, channel, deliver, monkeypatch):
    says(group, "Alpha")
    channel.hangs()
    channel.script.append(endless(b" ", pause=0.02))
    with monkeypatch.context() as patch:
        patch.setattr(client, "PATIENCE_SECONDS", 0.5)
        while channel.script:
            started = time.monotonic()
            deliver(after=300)
            assert time.monotonic() - started < 20
    assert "didn’t answer in time" in status(group)
    deliver(after=300)
    assert channel.shows("Alpha")


def test_only_the_start_of_a_huge_answer_is_read(group, channel, deliver):
    channel.script.append(endless(b" " * 50_000, pause=0.01))
    says(group, "Alpha")
    deliver()
    assert "Last posted" in status(group)


@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        ((404, {"code": 10015}), "has been deleted"),
        ((404,), "has been deleted"),
        ((401, {"code": 50027}), "isn’t valid"),
        ((400, {"code": 220001}), "is a forum"),
    ],
)
def test_a_dead_webhook_is_never_used_again_and_the_mc_is_told(group, channel, deliver, answer, reason):
    channel.answers(*answer)
    says(group, "Alpha", "Bravo")
    group.load_pages()
    deliver()
    group.assert_live_equals_fresh()
    says(group, "Charlie")
    deliver(after=3600)
    assert len(channel.heard) == 1
    assert "Posting to Discord has stopped" in waiting_for(group.mc)
    assert "Posting to Discord has stopped" not in waiting_for(group.ann)
    assert reason in words_in(group.mc.get("settings"))

    group.mc.does("connect-discord", url=channel.address + "2")
    says(group, "Delta")
    deliver()
    assert channel.shows("Delta")
    assert "Posting to Discord has stopped" not in waiting_for(group.mc)


def test_the_address_is_checked_again_at_each_send(group, channel, deliver, settings):
    says(group, "Alpha")
    settings.WEBHOOK_ORIGINS = []
    deliver()
    assert not channel.heard
    assert "no longer lets it post" in words_in(group.mc.get("settings"))


def test_an_old_webhooks_last_answer_does_not_stop_its_replacement(group, channel, deliver, monkeypatch):
    channel.answers(404, {"code": 10015})
    says(group, "Alpha")
    during_the_next_request(monkeypatch, lambda: group.mc.does("connect-discord", url=channel.address + "2"))
    deliver()
    assert group.table.relay == Relay.ON
    assert channel.shows("Alpha")


def test_a_table_can_be_deleted_while_its_post_is_on_its_way(group, channel, deliver, monkeypatch):
    says(group, "Alpha", "Bravo")
    during_the_next_request(monkeypatch, group.table.delete)
    deliver()
    assert channel.shows("Alpha")
    assert not Webhook.objects.exists()


def test_a_lease_keeps_other_senders_out_until_it_lapses(group, channel, deliver, clock):
    says(group, "Alpha")
    Webhook.objects.update(leased_to="crashed", leased_until=clock() + delivery.LEASE)
    deliver()
    assert not channel.heard
    deliver(after=delivery.LEASE.seconds)
    assert channel.shows("Alpha")


def test_the_queue_and_its_history_are_bounded(group, channel, deliver, monkeypatch):
    monkeypatch.setattr(outbox, "MOST_QUEUED", 3)
    monkeypatch.setattr(outbox, "MOST_REMEMBERED", 2)
    says(group, "Alpha", "Bravo", "Charlie", "Delta")
    assert "the oldest were dropped" in status(group)
    deliver()
    assert channel.shows("Bravo", "Charlie", "Delta")
    assert OutboxPost.objects.count() == 2


def test_no_log_holds_the_address(group, channel, deliver, caplog):
    caplog.set_level(logging.DEBUG)
    channel.answers(302, headers={"Location": channel.address})
    channel.script.append(lambda handler: handler.wfile.write(f"{channel.address}\r\n\r\n".encode()))
    says(group, "Alpha")
    for _ in range(3):
        deliver(after=300)
    assert channel.shows("Alpha")
    assert "couldn’t be reached" in status(group)
    assert TOKEN not in caplog.text + status(group)
