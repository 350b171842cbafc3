"""The WebSocket that carries pushes to one page. It takes no messages: commands come by HTTP."""

import json
import logging
from collections.abc import Collection
from typing import Any

from autobahn.exception import Disconnected
from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncWebsocketConsumer
from django import forms
from django.http import QueryDict

from campaigns.live import builds, presence
from campaigns.live.registry import RoomRegistry
from campaigns.live.screens import Screen
from campaigns.live.subscriptions import Subscription
from campaigns.live.updates import Update
from campaigns.models import Seat
from campaigns.seats import access, address_changes

# On either of these, a page keeps its typed words and loads afresh.
SEAT_LOST = 4403
UPGRADED = 4409
# On this, as on any other code, a page reconnects and asks from the revision that it has.
SEND_FAILED = 4500

logger = logging.getLogger(__name__)


class SubscriptionForm(forms.Form):
    seat = forms.SlugField(required=False)
    subject = forms.SlugField(required=False)
    # The seat’s `access_state` when the page was drawn. Open pages send it under this name.
    footing = forms.SlugField(required=False)
    since = forms.IntegerField(min_value=-1, max_value=2**62)

    def __init__(self, query: QueryDict, screen_names: Collection[str]) -> None:
        super().__init__(query)
        self.fields["screen"] = forms.ChoiceField(choices=[(name, name) for name in screen_names])


@database_sync_to_async
def _admit(cookies: dict[str, str], table_id: str, seat_id: str, screen: Screen[Any]) -> tuple[Seat | None, str]:
    """The viewer, and the key that they came in by. No key means no entry."""
    if screen.admits(None):
        table = access.watched_table(cookies, table_id)
        return None, table.watch_key if table else ""
    seat = access.find_seat(cookies, table_id, seat_id)
    if seat is None or not screen.admits(seat):
        return None, ""
    address_changes.note_return(seat)
    return seat, seat.key


class TableSocket(AsyncWebsocketConsumer):
    # The registry listens to the channel layer once for the whole process.
    channel_layer_alias = "none"
    subscription: Subscription

    def __init__(self, registry: RoomRegistry) -> None:
        super().__init__()
        self.registry = registry
        self.seat: Seat | None = None
        self.has_entered = False

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        self.table_id: str = scope["url_route"]["kwargs"]["table_id"]
        # Channels calls disconnect() only after an orderly close, and not after a fault.
        try:
            await super().__call__(scope, receive, send)
        finally:
            if self.has_entered:
                await self._leave_room()

    async def connect(self) -> None:
        scope: Any = self.scope
        screens = self.registry.catalogue.screens
        query = QueryDict(scope["query_string"])
        form = SubscriptionForm(query, screens)
        if not form.is_valid():
            await self.close()
            return
        asked = form.cleaned_data
        self.seat, key = await _admit(scope["cookies"], self.table_id, asked["seat"], screens[asked["screen"]])
        if not key:
            await self.close()
            return
        await self.accept()
        if builds.is_outdated(query.get("build")):
            await self._turn_away_outdated_page(names_its_build="build" in query, revision=asked["since"])
            return
        self.subscription = Subscription(
            key=key,
            screen=asked["screen"],
            subject=asked["subject"],
            revision=asked["since"],
            access_state=asked["footing"],
            may_be_behind=True,
        )
        await self._enter_room()

    async def _turn_away_outdated_page(self, *, names_its_build: bool, revision: int) -> None:
        if names_its_build:
            await self.close(UPGRADED)
        elif self.seat:
            # A page of 0.1.0 would drop an unsent message as it reloaded, so its person chooses when.
            await self.push(builds.request_to_reload(revision))
        else:
            # Nobody types on a shared screen. This is the only code on which one of 0.1.0 reloads.
            await self.close(SEAT_LOST)

    async def _enter_room(self) -> None:
        self.has_entered = True
        if self.seat:
            presence.arrive(self.table_id, self.seat.id)
        await self.registry.enter(self.table_id, self)

    async def _leave_room(self) -> None:
        if self.seat:
            presence.leave(self.table_id, self.seat.id)
        await self.registry.leave(self.table_id, self)

    async def push(self, update: Update | None) -> bool:
        """Returns whether it was sent. None is a heartbeat, by which the page knows that it is live."""
        try:
            await self.send(json.dumps(update or {}, ensure_ascii=False, separators=(",", ":")))
        except Disconnected:
            logger.info("A page closed its socket just before a push.")
            return False
        except Exception:
            logger.exception("Couldn’t send to a page of table %s. It will reconnect and ask again.", self.table_id)
            await self._close_without_raising(SEND_FAILED)
            return False
        return True

    async def close_for_lost_seat(self) -> None:
        await self._close_without_raising(SEAT_LOST)

    async def _close_without_raising(self, code: int) -> None:
        # One socket's fault must not keep the rest of the table from hearing.
        try:
            await self.close(code)
        except Exception:
            logger.exception("Couldn’t close a socket of table %s.", self.table_id)
