import json
from contextlib import suppress
from typing import Any

from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncWebsocketConsumer
from django import forms
from django.http import QueryDict

from apocalypse.table.live.rooms import house
from apocalypse.table.live.updates import Update, Watch
from apocalypse.table.screens import SCREENS
from campaigns import access, presence

SEAT_LOST = 4403


class WatchForm(forms.Form):
    seat = forms.SlugField(required=False)
    screen = forms.ChoiceField(choices=[(name, name) for name in SCREENS])
    subject = forms.SlugField(required=False)
    since = forms.IntegerField(min_value=-1, max_value=2**62)


class TableSocket(AsyncWebsocketConsumer):
    """Carries pushes to one page. It takes no messages: commands come by HTTP."""

    # The house listens to the channel layer once for the whole process.
    channel_layer_alias = "none"
    watch: Watch
    presence_id: int | None = None

    async def connect(self) -> None:
        scope: Any = self.scope
        self.table_id = scope["url_route"]["kwargs"]["table_id"]
        form = WatchForm(QueryDict(scope["query_string"]))
        if not form.is_valid():
            return await self.close()
        asked = form.cleaned_data
        seat = await database_sync_to_async(access.find_seat)(scope["cookies"], self.table_id, asked["seat"])
        if seat is None:
            return await self.close()
        self.watch = Watch(seat.key, asked["screen"], asked["subject"], asked["since"])
        await self.accept()
        self.presence_id = await database_sync_to_async(presence.arrive)(seat.id)
        return await house.enter(self.table_id, self)

    async def disconnect(self, code: int) -> None:
        if self.presence_id is not None:
            try:
                await database_sync_to_async(presence.leave)(self.presence_id)
            finally:
                await house.leave(self.table_id, self)

    async def push(self, update: Update | None) -> None:
        """None is a heartbeat, by which the page knows that the line is alive."""
        # A socket that has just closed must not keep the rest of the table from hearing.
        with suppress(Exception):
            await self.send(json.dumps(update or {}, ensure_ascii=False))

    async def turn_away(self) -> None:
        with suppress(Exception):
            await self.close(SEAT_LOST)
