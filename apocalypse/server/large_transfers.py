"""Keeps a large upload or download out of memory.

Left to itself, Daphne reads a request's whole body from its temporary file before the application starts, and takes a
response as fast as it is given, however slowly the client reads.
"""

import asyncio
from io import BytesIO
from typing import IO, Any

from daphne.http_protocol import WebRequest
from daphne.server import Server

# A body up to this size is left to Daphne.
SMALL_BYTES = 1_000_000
BYTES_IN_A_PIECE = 256 * 1024
# A response waits for its client only after this much, so that no page ever does.
BYTES_SENT_AHEAD = 8_000_000
# A client that takes nothing for this long is cut off, since it holds one of the server's threads.
PATIENCE_SECONDS = 60
EXTENSION = "apocalypse.transfer"

_create_application = Server.create_application


class Transfer:
    """One request. Twisted calls the last three methods as its buffer for the client fills and empties."""

    def __init__(self, request: Any) -> None:
        self._request = request
        self._has_room = asyncio.Event()
        self._has_room.set()
        self._sent = 0
        self.body: IO[bytes] | None = None
        if getattr(request, "received", 0) > SMALL_BYTES:
            self.body, request.content = request.content, BytesIO()

    async def receive(self) -> dict[str, Any]:
        assert self.body is not None
        piece = self.body.read(BYTES_IN_A_PIECE)
        return {"type": "http.request", "body": piece, "more_body": bool(piece)}

    async def wait_for_room(self, message: dict[str, Any]) -> None:
        """Comes before sending the message."""
        request = self._request
        is_gone = request.channel is None
        if not message.get("more_body"):
            if request.producer is self and not is_gone:
                request.unregisterProducer()
            return
        has_sent_enough = self._sent > BYTES_SENT_AHEAD
        self._sent += len(message["body"])
        if is_gone or not has_sent_enough:
            return
        if request.producer is None:
            request.registerProducer(self, True)
            request.notifyFinish().addBoth(lambda _: self._has_room.set())
        try:
            await asyncio.wait_for(self._has_room.wait(), PATIENCE_SECONDS)
        except TimeoutError:
            request.transport.abortConnection()

    def pauseProducing(self) -> None:
        self._has_room.clear()

    def resumeProducing(self) -> None:
        self._has_room.set()

    def stopProducing(self) -> None:
        self._has_room.set()


def pace_daphnes_transfers() -> None:
    """Daphne gives an application no way to its request, so this puts one in the scope."""

    def create_application(server: Server, protocol: Any, scope: dict[str, Any]) -> Any:
        if isinstance(protocol, WebRequest):
            scope.setdefault("extensions", {})[EXTENSION] = Transfer(protocol)
        return _create_application(server, protocol, scope)

    Server.create_application = create_application


def paced(application: Any) -> Any:
    async def serve(transfer: Transfer, scope: Any, receive: Any, send: Any) -> None:
        async def send_when_there_is_room(message: dict[str, Any]) -> None:
            await transfer.wait_for_room(message)
            await send(message)

        try:
            await application(scope, transfer.receive if transfer.body else receive, send_when_there_is_room)
        finally:
            if transfer.body:
                transfer.body.close()

    async def paced_application(scope: Any, receive: Any, send: Any) -> None:
        if transfer := scope.get("extensions", {}).get(EXTENSION):
            # Daphne cancels a request whose client has gone. Its thread would then wait for ever to send the rest.
            await asyncio.shield(serve(transfer, scope, receive, send))
        else:
            await application(scope, receive, send)

    return paced_application
