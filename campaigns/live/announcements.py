"""Tells every server process that a table is worth another look. Messages may be dropped, so they carry no news."""

import asyncio
import logging
from contextvars import ContextVar

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer

GROUP = "tables"
PATIENCE_SECONDS = 2

logger = logging.getLogger(__name__)
# The channel layer belongs to the server's event loop. A request's thread finds that loop here.
server_loop: ContextVar[asyncio.AbstractEventLoop | None] = ContextVar("server_loop", default=None)


async def send(table_id: str, *, presence: bool = False) -> None:
    """`presence` says that someone has come or gone, or has read on in the log. Neither is an event."""
    if layer := get_channel_layer():
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                await layer.group_send(GROUP, {"type": "table.changed", "table": table_id, "presence": presence})
        except Exception as error:
            # Neither a command nor a socket may fail for this. The listener reports the outage, once.
            logger.info("Dropped an announcement (%r). The heartbeat makes up for it.", error)


def announce(table_id: str, *, presence: bool = False) -> None:
    if loop := server_loop.get():
        asyncio.run_coroutine_threadsafe(send(table_id, presence=presence), loop)
    else:
        async_to_sync(send)(table_id, presence=presence)
