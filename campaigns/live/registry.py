"""Every room in this process. Announcements refresh them, and so does a heartbeat, in case one was dropped."""

import asyncio
import logging
from typing import Any, NamedTuple

from channels.db import database_sync_to_async
from django.conf import settings

from campaigns.live import announcements, presence
from campaigns.live.listening import listen
from campaigns.live.rooms import Room, Subscriber, start_task
from campaigns.live.screens import Catalogue
from campaigns.models import Table

logger = logging.getLogger(__name__)


class TableState(NamedTuple):
    revision: int
    connected: frozenset[str] | None


class RoomRegistry:
    def __init__(self, catalogue: Catalogue[Any]) -> None:
        self.catalogue = catalogue
        self.rooms: dict[str, Room] = {}
        self._tasks: list[asyncio.Task[None]] = []

    async def enter(self, table_id: str, subscriber: Subscriber) -> None:
        if table_id not in self.rooms:
            self.rooms[table_id] = Room(self.catalogue, table_id)
        room = self.rooms[table_id]
        room.subscribers.add(subscriber)
        if not self._tasks:
            self._tasks = [
                start_task(listen(heard=self._refresh_room, joined=self._refresh_every_room)),
                start_task(self._send_heartbeats()),
            ]
        room.refresh_presence_soon()
        await _announce_presence(table_id)

    async def leave(self, table_id: str, subscriber: Subscriber) -> None:
        room = self.rooms[table_id]
        room.subscribers.discard(subscriber)
        if not room.subscribers:
            del self.rooms[table_id]
        await _announce_presence(table_id)

    def _refresh_room(self, table_id: str, presence_changed: bool) -> None:
        room = self.rooms.get(table_id)
        if room is None:
            return
        if presence_changed:
            room.refresh_presence_soon()
        else:
            room.refresh()

    def _refresh_every_room(self) -> None:
        for room in self.rooms.values():
            room.refresh(presence_changed=True)

    async def _send_heartbeats(self) -> None:
        while True:
            await asyncio.sleep(settings.HEARTBEAT_SECONDS)
            try:
                states = await _renew_presence_and_read_states(list(self.rooms))
            except Exception:
                logger.exception("The heartbeat couldn’t reach the database.")
                states = {}
            for room in list(self.rooms.values()):
                await _send_heartbeat(room, states.get(room.table_id))


async def _send_heartbeat(room: Room, state: TableState | None) -> None:
    for subscriber in list(room.subscribers):
        subscription = subscriber.subscription
        if subscription.may_be_behind or TableState(subscription.revision, subscription.connected) != state:
            room.refresh(presence_changed=True)
        # Silence makes a page that is behind say that it is offline.
        if not subscription.may_be_behind:
            await subscriber.push(None)


async def _announce_presence(table_id: str) -> None:
    # Asked here too, to save a wait for the thread that draws.
    if presence.may_have_other_processes():
        await database_sync_to_async(presence.publish)([table_id])
    await announcements.send(table_id, presence=True)


@database_sync_to_async
def _renew_presence_and_read_states(table_ids: list[str]) -> dict[str, TableState]:
    if not table_ids:
        return {}
    presence.publish(table_ids)
    connected = presence.connected(table_ids)
    revisions = Table.objects.filter(id__in=table_ids).values_list("id", "revision")
    return {table_id: TableState(revision, connected[table_id]) for table_id, revision in revisions}
