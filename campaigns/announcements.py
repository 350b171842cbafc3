"""Tells every server process that a table is worth another look. Messages may be dropped, so they carry no news."""

import asyncio
import logging

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer

GROUP = "tables"
PATIENCE_SECONDS = 2

logger = logging.getLogger(__name__)


async def send(table_id: str) -> None:
    if layer := get_channel_layer():
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                await layer.group_send(GROUP, {"type": "table.changed", "table": table_id})
        except Exception as error:
            # Neither a command nor a socket may fail for this. The listener reports the outage, once.
            logger.info("Dropped an announcement (%r). The heartbeat makes up for it.", error)


def announce(table_id: str) -> None:
    async_to_sync(send)(table_id)
