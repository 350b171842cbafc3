"""Refuses a request's body that is too large, or that there is no room to hold.

Daphne takes in a whole body before the application hears of the request, so the size is checked inside Daphne.
"""

import json
import logging
from contextlib import suppress
from http import HTTPStatus
from typing import Any

from daphne import http_protocol
from django.template.loader import render_to_string

from apocalypse.exports import json_stream
from apocalypse.server import failed_writes

logger = logging.getLogger(__name__)

MOST_UPLOADED = 30_000_000  # static/js/post.js knows this too
# The longest notes and their previous text are 2.4 MB, at four bytes a character and percent-encoded.
MOST_OTHERWISE = 2_500_000
# Closing on unread data resets the connection, which could wipe out the answer before the client has read it.
LINGER_SECONDS = 2


def most_bytes(method: bytes, target: bytes, content_type: bytes) -> int:
    if method != b"POST":
        return MOST_OTHERWISE
    if target.partition(b"?")[0] == b"/import/":
        return json_stream.MOST_BYTES
    if content_type.lower().startswith(b"multipart/form-data"):
        return MOST_UPLOADED
    return MOST_OTHERWISE


def _response(status: HTTPStatus, title: str, advice: str, *, as_json: bool) -> bytes:
    """Written out in full, because Twisted can't answer a request until all of it has come."""
    if as_json:
        content_type = "application/json"
        content = json.dumps({"error": f"{title}. {advice}"}).encode()
    else:
        content_type = "text/html; charset=utf-8"
        content = render_to_string("screens/problem.jinja", {"title": title, "advice": advice}).encode()
    head = (
        f"HTTP/1.1 {status.value} {status.phrase}\r\n"
        f"Content-Type: {content_type}\r\n"
        f"Content-Length: {len(content)}\r\n"
        "Connection: close\r\n"
        "\r\n"
    )
    return head.encode() + content


class BoundedRequest(http_protocol.WebRequest):  # type: ignore[misc]  # Daphne has no types
    most = MOST_OTHERWISE
    received = 0
    refused = False

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        # Twisted would parse each form itself, for nobody, while every other connection waited.
        super().__init__(*args, parsePOSTFormSubmission=False, **kwargs)

    def gotLength(self, length: int | None) -> None:
        """The headers are in. A chunked body has no length, and is counted as it comes."""
        # A request is told its method and path only after its body, so these come from private attributes.
        # pyproject.toml bounds Twisted's version for that reason.
        method, target = self.channel._command, self.channel._path
        self.most = most_bytes(method, target, self.getHeader(b"content-type") or b"")
        if length is not None and length > self.most:
            self._refuse_as_too_large()
            return
        try:
            super().gotLength(length)
        except OSError:
            self._refuse_for_want_of_room()

    def handleContentChunk(self, data: bytes) -> None:
        if self.refused:
            return
        self.received += len(data)
        if self.received > self.most:
            self._refuse_as_too_large()
            return
        try:
            self.content.write(data)
            self.content.flush()
        except OSError:
            self._refuse_for_want_of_room()

    def requestReceived(self, command: bytes, path: bytes, version: bytes) -> None:
        # The body's end may have come in the same read as the piece that was refused.
        if self.refused:
            return
        if self.received:
            # Django reads only as much as the length says, and a chunked body came with none.
            self.requestHeaders.setRawHeaders(b"content-length", [b"%d" % self.received])
        super().requestReceived(command, path, version)

    def _refuse_as_too_large(self) -> None:
        advice = f"The most that the server takes here is {self.most / 1e6:g} MB. Nothing was changed."
        self._refuse(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "That is too large", advice)

    def _refuse_for_want_of_room(self) -> None:
        logger.exception("Couldn’t hold a request’s body in the temporary folder.")
        self._refuse(HTTPStatus.INSUFFICIENT_STORAGE, failed_writes.TITLE, failed_writes.ADVICE)

    def _refuse(self, status: HTTPStatus, title: str, advice: str) -> None:
        self.refused = True
        self.requestHeaders.removeHeader(b"expect")  # or Twisted would go on to ask for the body
        if self.content is not None:
            with suppress(OSError):
                self.content.close()
        transport = self.channel.transport
        transport.write(_response(status, title, advice, as_json=bool(self.getHeader(b"hx-request"))))
        transport.pauseProducing()
        self.channel.callLater(LINGER_SECONDS, transport.abortConnection)


def bound_daphnes_requests() -> None:
    """Daphne has no setting for its request class, but looks this name up for each connection."""
    http_protocol.WebRequest = BoundedRequest
