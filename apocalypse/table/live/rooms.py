"""The open pages in this process, by table. One task for each table draws for all of its pages, in order."""

import asyncio
import contextvars
import logging
from collections.abc import Coroutine
from typing import Any, Protocol

from channels.db import database_sync_to_async
from django.conf import settings

from apocalypse.table.live.listening import listen
from apocalypse.table.live.updates import Update, Watch, catch_up
from campaigns import announcements, presence
from campaigns.models import Table

logger = logging.getLogger(__name__)


class Watcher(Protocol):
    watch: Watch

    async def push(self, update: Update | None) -> None: ...

    async def turn_away(self) -> None: ...


def _spawn(work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
    # A fresh context, since the task outlives the socket that happened to start it.
    return asyncio.create_task(work, context=contextvars.Context())


class Room:
    def __init__(self, table_id: str) -> None:
        self.table_id = table_id
        self.watchers: set[Watcher] = set()
        self._stale = False
        self._task: asyncio.Task[None] | None = None

    def wake(self) -> None:
        self._stale = True
        if self._task is None or self._task.done():
            self._task = _spawn(self._refresh())

    async def _refresh(self) -> None:
        while self._stale:
            self._stale = False
            watchers = list(self.watchers)
            try:
                results = await database_sync_to_async(catch_up)(self.table_id, [each.watch for each in watchers])
            except Exception:
                logger.exception("Couldn’t draw a table’s pages. The next heartbeat tries again.")
                return
            for watcher, result in zip(watchers, results, strict=True):
                if result is None:
                    await watcher.turn_away()
                    continue
                watcher.watch, update = result
                if update:
                    await watcher.push(update)


class House:
    """Every room, woken by announcements, and by a heartbeat in case one was dropped."""

    def __init__(self) -> None:
        self.rooms: dict[str, Room] = {}
        self._tasks: list[asyncio.Task[None]] = []

    async def enter(self, table_id: str, watcher: Watcher) -> None:
        room = self.rooms.setdefault(table_id, Room(table_id))
        room.watchers.add(watcher)
        if not self._tasks:
            self._tasks = [_spawn(listen(self._wake_room, self._wake_all)), _spawn(self._beat())]
        room.wake()
        await announcements.send(table_id)

    async def leave(self, table_id: str, watcher: Watcher) -> None:
        room = self.rooms[table_id]
        room.watchers.discard(watcher)
        if not room.watchers:
            del self.rooms[table_id]
        await announcements.send(table_id)

    def _wake_room(self, table_id: str) -> None:
        if room := self.rooms.get(table_id):
            room.wake()

    def _wake_all(self) -> None:
        for room in self.rooms.values():
            room.wake()

    async def _beat(self) -> None:
        while True:
            await asyncio.sleep(settings.HEARTBEAT_SECONDS)
            try:
                pulse = await database_sync_to_async(_take_pulse)(list(self.rooms))
            except Exception:
                logger.exception("The heartbeat couldn’t reach the database.")
                pulse = {}
            for room in list(self.rooms.values()):
                for watcher in list(room.watchers):
                    if (watcher.watch.revision, watcher.watch.connected) != pulse.get(room.table_id):
                        room.wake()
                    await watcher.push(None)


def _take_pulse(table_ids: list[str]) -> dict[str, tuple[int, frozenset[str]]]:
    if not table_ids:
        return {}
    presence.renew()
    connected = presence.connected(table_ids)
    revisions = Table.objects.filter(id__in=table_ids).values_list("id", "revision")
    return {table_id: (revision, connected[table_id]) for table_id, revision in revisions}


house = House()
