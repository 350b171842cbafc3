"""A room is one table's open pages in this process. One task draws for all of them, in order."""

import asyncio
import contextvars
import logging
from collections.abc import Coroutine
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from typing import Any, Protocol

from channels.db import database_sync_to_async

from campaigns.live.room_cache import RoomCache
from campaigns.live.screens import Catalogue
from campaigns.live.subscriptions import Delivery, Subscription, catch_up, current_snapshot
from campaigns.live.updates import Update

PRESENCE_DELAY_SECONDS = 0.1
# A room uses one at a time, so a long drawing holds up only its own table. They start only as needed.
DRAWING_THREADS = ThreadPoolExecutor(max_workers=8, thread_name_prefix="drawing")

logger = logging.getLogger(__name__)


class Subscriber(Protocol):
    """An open page's socket."""

    subscription: Subscription

    async def push(self, update: Update | None) -> bool: ...

    async def close_for_lost_seat(self) -> None: ...


class Room:
    def __init__(self, catalogue: Catalogue[Any], table_id: str) -> None:
        self.catalogue = catalogue
        self.table_id = table_id
        self.subscribers: set[Subscriber] = set()
        self._cache = RoomCache(table_id)
        self._is_stale = False
        self._presence_changed = False
        self._refresh_task: asyncio.Task[None] | None = None
        self._presence_task: asyncio.Task[None] | None = None

    def refresh(self, *, presence_changed: bool = False) -> None:
        """Brings every page up to date, in the background."""
        self._is_stale = True
        self._presence_changed |= presence_changed
        if self._refresh_task is None or self._refresh_task.done():
            self._refresh_task = start_task(self._refresh_while_stale())

    def refresh_presence_soon(self) -> None:
        """People come in bunches, as after a restart, so one drawing waits a moment for them all."""
        if self._presence_task is None or self._presence_task.done():
            self._presence_task = start_task(self._refresh_after_delay())

    async def _refresh_after_delay(self) -> None:
        await asyncio.sleep(PRESENCE_DELAY_SECONDS)
        self.refresh(presence_changed=True)

    async def _refresh_while_stale(self) -> None:
        while self._is_stale:
            presence_changed = self._presence_changed
            self._is_stale = False
            self._presence_changed = False
            await self._update_pages(list(self.subscribers), presence_changed)

    async def _update_pages(self, subscribers: list[Subscriber], presence_changed: bool) -> None:
        draw = database_sync_to_async(self._draw, thread_sensitive=False, executor=DRAWING_THREADS)
        try:
            results = await draw([subscriber.subscription for subscriber in subscribers], presence_changed)
        except Exception:
            logger.exception("Couldn’t draw a table’s pages. The next heartbeat tries again.")
            for subscriber in subscribers:
                _mark_behind(subscriber)
            return
        for subscriber, delivery in zip(subscribers, results, strict=True):
            if delivery is None:
                await subscriber.close_for_lost_seat()
            else:
                await _deliver(subscriber, delivery)

    def _draw(self, subscriptions: list[Subscription], presence_changed: bool) -> list[Delivery | None]:
        # Put back only after a whole drawing, so that a fault can't leave a snapshot half refreshed.
        earlier = self._cache.take_snapshot()
        written = self._cache.take_events()
        if presence_changed:
            # A new page or a heartbeat may know of a later write, such as one from the command line.
            written = []
        snapshot = current_snapshot(self.catalogue, self.table_id, earlier, written)
        if snapshot is None:
            return [None for _ in subscriptions]
        if presence_changed:
            snapshot.forget_presence()
        results = [catch_up(self.catalogue, snapshot, subscription) for subscription in subscriptions]
        self._cache.keep_snapshot(snapshot)
        return results


def start_task(work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
    # A fresh context, since the task outlives the socket that happened to start it.
    return asyncio.create_task(work, context=contextvars.Context())


async def _deliver(subscriber: Subscriber, delivery: Delivery) -> None:
    """A page moves on to its new revision only once its update has been sent."""
    # One that was behind has heard no heartbeat, so it is told that it is live even if it has missed nothing.
    is_live_again = subscriber.subscription.may_be_behind and not delivery.subscription.may_be_behind
    has_news = delivery.update is not None or is_live_again
    if has_news and not await subscriber.push(delivery.update):
        _mark_behind(subscriber)
    else:
        subscriber.subscription = delivery.subscription


def _mark_behind(subscriber: Subscriber) -> None:
    subscriber.subscription = replace(subscriber.subscription, may_be_behind=True)
