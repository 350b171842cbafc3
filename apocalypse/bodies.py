"""Refuses a request's body that is too large, or that there is no room to hold.

Daphne takes in a whole body before the application hears of the request, so the size is checked inside Daphne.
"""

import json
import logging
from contextlib import suppress
from http import HTTPStatus

from daphne import http_protocol
from django.template.loader import render_to_string

from apocalypse import failed_writes
from apocalypse.table.files import envelope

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
        return envelope.MOST_BYTES
    return MOST_UPLOADED if content_type.lower().startswith(b"multipart/form-data") else MOST_OTHERWISE


def _problem(title: str, advice: str, *, as_json: bool) -> tuple[bytes, bytes]:
    """Its content type and content."""
    if as_json:
        return b"application/json", json.dumps({"error": f"{title}. {advice}"}).encode()
    return b"text/html; charset=utf-8", render_to_string("problem.html", {"title": title, "advice": advice}).encode()


class BoundedRequest(http_protocol.WebRequest):  # type: ignore[misc]  # Daphne has no types
    most = MOST_OTHERWISE
    received = 0
    refused = False

    def gotLength(self, length: int | None) -> None:
        """The headers are in. A chunked body has no length, and is counted as it comes."""
        # Twisted would parse each form itself, for nobody, while every other connection waited.
        self._parsePOSTFormSubmission = False
        self.most = most_bytes(self.channel._command, self.channel._path, self.getHeader(b"content-type") or b"")
        if (length or 0) > self.most:
            return self._refuse_as_too_large()
        try:
            super().gotLength(length)
        except OSError:
            self._refuse_for_want_of_room()
        return None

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
        self._refuse(413, "That is too large", advice)

    def _refuse_for_want_of_room(self) -> None:
        logger.exception("Couldn’t hold a request’s body in the temporary folder.")
        self._refuse(507, failed_writes.TITLE, failed_writes.ADVICE)

    def _refuse(self, status: int, title: str, advice: str) -> None:
        self.refused = True
        self.requestHeaders.removeHeader(b"expect")  # or Twisted would go on to ask for the body
        if self.content is not None:
            with suppress(OSError):
                self.content.close()
        kind, content = _problem(title, advice, as_json=bool(self.getHeader(b"hx-request")))
        head = b"HTTP/1.1 %d %b\r\nContent-Type: %b\r\nContent-Length: %d\r\nConnection: close\r\n\r\n"
        transport = self.channel.transport
        transport.write(head % (status, HTTPStatus(status).phrase.encode(), kind, len(content)) + content)
        transport.pauseProducing()
        self.channel.callLater(LINGER_SECONDS, transport.abortConnection)


def bound_daphnes_requests() -> None:
    """Daphne has no setting for its request class, but looks this name up for each connection."""
    http_protocol.WebRequest = BoundedRequest
