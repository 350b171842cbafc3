"""Tells every server process that a table is worth another look. Messages may be dropped, so they carry no news."""

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer

GROUP = "tables"


async def send(table_id: str) -> None:
    if layer := get_channel_layer():
        await layer.group_send(GROUP, {"type": "table.changed", "table": table_id})


def announce(table_id: str) -> None:
    async_to_sync(send)(table_id)
