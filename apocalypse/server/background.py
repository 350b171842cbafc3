"""Runs the sender of Discord posts for as long as a server does. Merely importing the application starts nothing."""

import asyncio
from typing import Any

from campaigns.discord.sender import Sender


def send_while_daphne_runs() -> None:
    """Daphne doesn't speak ASGI's lifespan protocol, so this goes by its reactor."""
    # Importing the reactor any sooner could install one other than Daphne's.
    from twisted.internet import reactor as installed_reactor

    reactor: Any = installed_reactor
    sender = Sender()
    reactor.callWhenRunning(sender.start)
    reactor.addSystemEventTrigger("during", "shutdown", sender.stop)


async def lifespan(scope: Any, receive: Any, send: Any) -> None:
    """For any other ASGI server."""
    sender = Sender()
    await receive()
    sender.start()
    await send({"type": "lifespan.startup.complete"})
    await receive()
    await asyncio.to_thread(sender.stop)
    await send({"type": "lifespan.shutdown.complete"})
