"""A table's file is written out in full before any of it is sent, so that a slow client holds no transaction."""

import threading
from collections.abc import Callable
from contextlib import suppress
from io import BytesIO
from tempfile import SpooledTemporaryFile
from typing import IO

from django.http import FileResponse, HttpResponse, HttpResponseBase

from apocalypse.server.failed_writes import is_failed_write
from campaigns.commands.rates import TooOften

JSON = "application/json"
BYTES_IN_MEMORY = 4_000_000
# Each larger file holds one of the server's threads until its client has it, and play needs the rest.
MOST_LARGE_AT_ONCE = 6
RETRY_SECONDS = 60

# Hands each piece of a file to the function that it is given.
Write = Callable[[Callable[[bytes], object]], None]

_slots = threading.BoundedSemaphore(MOST_LARGE_AT_ONCE)


class LargeFile(FileResponse):
    block_size = 256 * 1024

    def close(self) -> None:
        if not self.closed:
            _slots.release()
        super().close()


def response_with(write: Write) -> HttpResponseBase:
    try:
        file = _written(write, SpooledTemporaryFile(BYTES_IN_MEMORY))  # noqa: SIM115
    except OSError as error:
        if not is_failed_write(error):
            raise
        # A full disk is just when people want their campaign out.
        file = _written(write, BytesIO())
    size = file.tell()
    file.seek(0)
    if size <= BYTES_IN_MEMORY:
        with file:
            return HttpResponse(file.read(), content_type=JSON)
    if not _slots.acquire(blocking=False):
        file.close()
        raise TooOften("long campaigns are being downloaded at once", RETRY_SECONDS)
    return LargeFile(file, content_type=JSON)


def _written(write: Write, file: IO[bytes]) -> IO[bytes]:
    try:
        write(file.write)
        file.flush()
    except BaseException:
        # On a full disk, closing tries the failed write again.
        with suppress(OSError):
            file.close()
        raise
    return file
