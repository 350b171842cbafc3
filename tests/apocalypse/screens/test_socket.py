import asyncio
import json
import threading

import pytest
from asgiref.sync import async_to_sync, sync_to_async
from channels.testing import WebsocketCommunicator
from django.core.files.storage import storages
from django.db import OperationalError

from apocalypse.asgi import application
from apocalypse.screens.catalogue import CATALOGUE
from campaigns.live import announcements, presence, rooms, socket
from campaigns.live.routing import websocket_application
from campaigns.models import Presence

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture(autouse=True)
def own_rooms(monkeypatch, settings, drawing_threads):
    settings.HEARTBEAT_SECONDS = 0.2
    # Redis's layer receives on one event loop only, and these tests make many. test_processes.py listens to Redis.
    settings.CHANNEL_LAYERS = {"default": {"BACKEND": "channels.layers.InMemoryChannelLayer"}}
    monkeypatch.setitem(application.application_mapping, "websocket", websocket_application(CATALOGUE))


def socket_for(table, key, origin="http://table.example", build="&build=", screen="play", cookie="seat"):
    headers = {"cookie": f"{cookie}-{table.id}={key}", "host": "table.example", "origin": origin}
    path = f"/t/{table.id}/socket/?screen={screen}&since={table.revision}{build}"
    return WebsocketCommunicator(
        application, path, [(name.encode(), value.encode()) for name, value in headers.items()]
    )


@async_to_sync
async def is_accepted(page):
    accepted, _ = await page.connect()
    await page.disconnect()
    return accepted


def test_only_a_seat_at_this_table_gets_its_socket(group, first_edition):
    assert is_accepted(socket_for(group.table, group.ann.seat.key))
    assert not is_accepted(socket_for(group.table, first_edition.mc.seat.key))
    assert not is_accepted(socket_for(group.table, ""))


@pytest.mark.parametrize("origin", ["http://evil.example", "http://table.example:81", "null", "http://["])
def test_a_page_from_another_origin_is_refused(group, origin):
    assert not is_accepted(socket_for(group.table, group.ann.seat.key, origin))


@async_to_sync
async def first_message(page):
    await page.connect()
    message = await page.receive_output(5)
    await page.disconnect()
    return message


@pytest.mark.parametrize(
    ("build", "debug", "closes_with"),
    [
        ("&build=live.new.css,table.new.js", False, None),
        ("&build=", False, None),
        ("&build=live.old.css,table.new.js", False, socket.UPGRADED),
        ("&build=live.css,table.js", True, None),
    ],
)
def test_a_page_from_before_an_upgrade_is_sent_no_html(group, monkeypatch, settings, build, debug, closes_with):
    settings.DEBUG = debug
    hashed_files = {"live.css": "live.new.css", "table.js": "table.new.js"}
    monkeypatch.setattr(storages["staticfiles"], "hashed_files", hashed_files)
    message = first_message(socket_for(group.table, group.ann.seat.key, build=build))
    assert message["type"] == ("websocket.close" if closes_with else "websocket.send")
    assert message.get("code") == closes_with


def test_a_page_of_the_first_release_is_asked_to_reload_and_its_shared_screen_is_made_to(group, monkeypatch):
    monkeypatch.setattr(storages["staticfiles"], "hashed_files", {"live.css": "live.new.css"})
    table = group.table
    update = json.loads(first_message(socket_for(table, group.ann.seat.key, build=""))["text"])
    line, notice = update["regions"]
    assert 'id="line" data-state="live"' in line
    assert 'id="offline"' in notice
    assert "Reload</a>" in notice

    shared_screen = socket_for(table, table.watch_key, build="", screen="shared", cookie="watch")
    assert first_message(shared_screen)["code"] == socket.SEAT_LOST


@pytest.mark.slow
def test_a_dropped_announcement_heals_by_the_heartbeat(group, monkeypatch):
    monkeypatch.setattr(announcements, "announce", lambda table_id: None)
    page = socket_for(group.table, group.ann.seat.key)

    @async_to_sync
    async def listen():
        await page.connect()
        while await page.receive_json_from(5):
            pass
        await sync_to_async(group.mc.client.post)(group.mc.url("say"), {"text": "Anyone there?"})
        frames = [await page.receive_json_from(5) for _ in range(8)]
        await page.disconnect()
        return frames

    assert str(listen()).count('<p class="prose">Anyone there?') == 1


async def hear(page, text):
    for _ in range(50):
        if text in await page.receive_from(5):
            return
    raise AssertionError(f"Never heard {text!r}.")


async def say(group, text):
    await sync_to_async(group.mc.client.post)(group.mc.url("say"), {"text": text})


def test_a_failed_send_is_logged_never_counts_as_delivered_and_holds_up_nobody(group, monkeypatch, caplog):
    real_send, failed = socket.TableSocket.send, []
    ann, bo = socket_for(group.table, group.ann.seat.key), socket_for(group.table, group.bo.seat.key)
    anns_key, before = group.ann.seat.key, group.table.revision

    async def send(self, text):
        if self.subscription.key == anns_key and "Anyone there?" in text:
            failed.append(self)
            raise RuntimeError("The line broke")
        await real_send(self, text)

    monkeypatch.setattr(socket.TableSocket, "send", send)

    @async_to_sync
    async def how_anns_socket_closes():
        await ann.connect()
        await bo.connect()
        await say(group, "Anyone there?")
        await hear(bo, "Anyone there?")
        while (message := await ann.receive_output(5))["type"] != "websocket.close":
            pass
        await ann.disconnect()
        await bo.disconnect()
        return message["code"]

    assert how_anns_socket_closes() == socket.SEND_FAILED
    assert (failed[0].subscription.revision, failed[0].subscription.may_be_behind) == (before, True)
    assert "The line broke" in caplog.text


@pytest.mark.slow
def test_a_page_is_not_told_that_it_is_live_while_its_table_cant_be_drawn(group, monkeypatch):
    real_current_snapshot = rooms.current_snapshot
    early, late = socket_for(group.table, group.ann.seat.key), socket_for(group.table, group.bo.seat.key)

    @async_to_sync
    async def listen():
        await early.connect()
        await early.receive_from(5)
        monkeypatch.setattr(rooms, "current_snapshot", None)
        await say(group, "Anyone there?")
        await late.connect()
        assert await late.receive_nothing(0.6)
        # Heartbeats from before the fault may be waiting to be read.
        while not early.output_queue.empty():
            await early.receive_from()
        assert await early.receive_nothing(0.6)

        monkeypatch.setattr(rooms, "current_snapshot", real_current_snapshot)
        for page in (early, late):
            await hear(page, "Anyone there?")
            await page.disconnect()

    listen()


def test_one_tables_long_drawing_holds_up_no_other_table(group, first_edition, monkeypatch):
    real_current_snapshot = rooms.current_snapshot
    has_begun, may_finish = threading.Event(), threading.Event()
    slow_table = first_edition.table

    def current_snapshot(catalogue, table_id, *more):
        if table_id == slow_table.id:
            has_begun.set()
            assert may_finish.wait(60)
        return real_current_snapshot(catalogue, table_id, *more)

    monkeypatch.setattr(rooms, "current_snapshot", current_snapshot)
    slow, quick = socket_for(slow_table, first_edition.ann.seat.key), socket_for(group.table, group.ann.seat.key)

    @async_to_sync
    async def listen():
        await slow.connect()
        assert await asyncio.to_thread(has_begun.wait, 60)
        await quick.connect()
        await say(group, "Anyone there?")
        await hear(quick, "Anyone there?")
        await hear(quick, "{}")
        assert await slow.receive_nothing()
        may_finish.set()
        await hear(slow, "presence here")
        for page in (slow, quick):
            await page.disconnect()

    try:
        listen()
    finally:
        may_finish.set()


def test_sockets_and_heartbeats_go_on_while_presence_cant_be_written(group, monkeypatch, caplog):
    def full_disk(table_ids):
        raise OperationalError("No space left on device")

    monkeypatch.setattr(presence, "may_have_other_processes", lambda: True)
    monkeypatch.setattr(presence, "_replace_rows", full_disk)
    table, seat = group.table, group.ann.seat
    page = socket_for(table, seat.key)

    @async_to_sync
    async def connected_meanwhile():
        await page.connect()
        await hear(page, "presence here")
        await hear(page, "{}")
        connected = await sync_to_async(presence.connected)([table.id])
        await page.disconnect()
        return connected

    assert connected_meanwhile() == {table.id: {seat.id}}
    assert presence.connected([table.id]) == {table.id: set()}
    assert "No space left" in caplog.text


def test_another_process_sees_a_seat_until_its_last_socket_closes(group, monkeypatch):
    monkeypatch.setattr(presence, "may_have_other_processes", lambda: True)
    table, seat = group.table, group.ann.seat
    first, second = socket_for(table, seat.key), socket_for(table, seat.key)

    @sync_to_async
    def published():
        return list(Presence.objects.values_list("seat_id", flat=True))

    @async_to_sync
    async def come_and_go():
        for page in (first, second):
            await page.connect()
            await page.receive_from(5)
        await first.disconnect()
        assert await published() == [seat.id]
        await second.disconnect()
        assert await published() == []

    come_and_go()
