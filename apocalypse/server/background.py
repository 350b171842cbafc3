"""Sends Discord posts and clears hidden tables away, while a server runs. Importing the application starts nothing."""

import asyncio
from typing import Any

from apocalypse.exports.clearing import keep_clearing
from campaigns.discord.sender import Sender


def send_while_daphne_runs() -> None:
    """Daphne doesn't speak ASGI's lifespan protocol, so this goes by its reactor."""
    # Importing the reactor any sooner could install one other than Daphne's.
    from twisted.internet import reactor as installed_reactor

    reactor: Any = installed_reactor
    sender = Sender()
    reactor.callWhenRunning(sender.start)
    reactor.callWhenRunning(keep_clearing)
    reactor.addSystemEventTrigger("during", "shutdown", sender.stop)


async def lifespan(scope: Any, receive: Any, send: Any) -> None:
    """For any other ASGI server."""
    sender = Sender()
    await receive()
    sender.start()
    keep_clearing()
    await send({"type": "lifespan.startup.complete"})
    await receive()
    await asyncio.to_thread(sender.stop)
    await send({"type": "lifespan.shutdown.complete"})
