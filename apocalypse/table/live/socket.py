import json
from contextlib import suppress
from typing import Any

from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncWebsocketConsumer
from django import forms
from django.http import QueryDict

from apocalypse.table.live.regions import Screen
from apocalypse.table.live.rooms import house
from apocalypse.table.live.updates import Update, Watch
from apocalypse.table.screens import SCREENS
from campaigns import access, presence
from campaigns.models import Seat

SEAT_LOST = 4403


class WatchForm(forms.Form):
    seat = forms.SlugField(required=False)
    screen = forms.ChoiceField(choices=[(name, name) for name in SCREENS])
    subject = forms.SlugField(required=False)
    footing = forms.SlugField(required=False)
    since = forms.IntegerField(min_value=-1, max_value=2**62)


@database_sync_to_async
def _admit(cookies: dict[str, str], table_id: str, wanted: str, screen: Screen) -> tuple[Seat | None, str]:
    """The viewer, and the key that they came in by. No key means no entry."""
    if screen.admits(None):
        table = access.is_watching(cookies, table_id)
        return None, table.watch_key if table else ""
    seat = access.find_seat(cookies, table_id, wanted)
    return seat, seat.key if seat and screen.admits(seat) else ""


class TableSocket(AsyncWebsocketConsumer):
    """Carries pushes to one page. It takes no messages: commands come by HTTP."""

    # The house listens to the channel layer once for the whole process.
    channel_layer_alias = "none"
    watch: Watch
    presence_id: int | None = None
    entered = False

    async def connect(self) -> None:
        scope: Any = self.scope
        self.table_id = scope["url_route"]["kwargs"]["table_id"]
        form = WatchForm(QueryDict(scope["query_string"]))
        if not form.is_valid():
            return await self.close()
        asked = form.cleaned_data
        seat, key = await _admit(scope["cookies"], self.table_id, asked["seat"], SCREENS[asked["screen"]])
        if not key:
            return await self.close()
        self.watch = Watch(key, asked["screen"], asked["subject"], asked["since"], asked["footing"])
        await self.accept()
        if seat:
            self.presence_id = await database_sync_to_async(presence.arrive)(seat.id)
        self.entered = True
        await house.enter(self.table_id, self)
        # Tells the page that it is live even if it has missed nothing.
        return await self.push(None)

    async def disconnect(self, code: int) -> None:
        try:
            if self.presence_id is not None:
                await database_sync_to_async(presence.leave)(self.presence_id)
        finally:
            if self.entered:
                await house.leave(self.table_id, self)

    async def push(self, update: Update | None) -> None:
        """None is a heartbeat, by which the page knows that the line is alive."""
        # A socket that has just closed must not keep the rest of the table from hearing.
        with suppress(Exception):
            await self.send(json.dumps(update or {}, ensure_ascii=False))

    async def turn_away(self) -> None:
        with suppress(Exception):
            await self.close(SEAT_LOST)
