import pytest
from asgiref.sync import async_to_sync, sync_to_async
from channels.testing import WebsocketCommunicator

from apocalypse.asgi import application
from apocalypse.table.live import rooms, socket
from campaigns import announcements

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture(autouse=True)
def own_house(monkeypatch, settings):
    settings.HEARTBEAT_SECONDS = 0.2
    # Redis's layer receives on one event loop only, and these tests make many. test_processes.py listens to Redis.
    settings.CHANNEL_LAYERS = {"default": {"BACKEND": "channels.layers.InMemoryChannelLayer"}}
    monkeypatch.setattr(socket, "house", rooms.House())


def dial(table, key, origin="http://table.example"):
    headers = {"cookie": f"seat-{table.id}={key}", "host": "table.example", "origin": origin}
    path = f"/t/{table.id}/socket/?screen=play&since={table.revision}"
    return WebsocketCommunicator(
        application, path, [(name.encode(), value.encode()) for name, value in headers.items()]
    )


@async_to_sync
async def is_accepted(line):
    accepted, _ = await line.connect()
    await line.disconnect()
    return accepted


def test_only_a_seat_at_this_table_gets_its_socket(group, first_edition):
    assert is_accepted(dial(group.table, group.ann.seat.key))
    assert not is_accepted(dial(group.table, first_edition.mc.seat.key))
    assert not is_accepted(dial(group.table, ""))


@pytest.mark.parametrize("origin", ["http://evil.example", "http://table.example:81", "null", "http://["])
def test_a_page_from_another_origin_is_refused(group, origin):
    assert not is_accepted(dial(group.table, group.ann.seat.key, origin))


def test_a_dropped_announcement_heals_by_the_heartbeat(group, monkeypatch):
    monkeypatch.setattr(announcements, "announce", lambda table_id: None)
    line = dial(group.table, group.ann.seat.key)

    @async_to_sync
    async def listen():
        await line.connect()
        while await line.receive_json_from(5):
            pass
        await sync_to_async(group.mc.client.post)(group.mc.url("say"), {"text": "Anyone there?"})
        frames = [await line.receive_json_from(5) for _ in range(8)]
        await line.disconnect()
        return frames

    assert str(listen()).count("<p>Anyone there?") == 1
