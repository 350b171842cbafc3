import errno
import json
import sqlite3
from contextlib import closing

import pytest
from asgiref.sync import async_to_sync
from channels.testing import HttpCommunicator

from apocalypse.asgi import application
from apocalypse.failed_writes import is_failed_write


def test_a_full_database_is_a_failed_write_and_a_bad_query_is_not():
    with closing(sqlite3.connect(":memory:")) as database:
        database.execute("PRAGMA max_page_count = 1")
        with pytest.raises(sqlite3.OperationalError, match="full") as full:
            database.execute("CREATE TABLE notes (text)")
        with pytest.raises(sqlite3.OperationalError) as bad:
            database.execute("SELECT * FROM nowhere")
    assert is_failed_write(full.value)
    assert not is_failed_write(bad.value)
    assert not is_failed_write(FileNotFoundError(errno.ENOENT, "Gone"))


def test_no_room_for_djangos_own_copy_of_a_body(monkeypatch):
    def write(file, data):
        file.close()  # Django leaves that to the garbage collector, with a warning
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("tempfile.SpooledTemporaryFile.write", write)

    @async_to_sync
    async def post():
        return await HttpCommunicator(application, "POST", "/", b"x", [(b"hx-request", b"true")]).get_response(90)

    response = post()
    assert response["status"] == 507
    assert "disk is full" in json.loads(response["body"])["error"]
