"""With real transactions, threads and servers: long work keeps nobody waiting, and takes little memory."""

import json
import re
import socket
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from django.db import connection

from apocalypse.exports.tables import export_table, import_table, write_table
from campaigns.models import Table
from tests.support.server import Server, program_with
from tests.support.services import needs_services
from tests.support.wire import PATIENCE, NewMc

pytestmark = pytest.mark.sweep
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="Reads memory from /proc.")
HEAD = b'{"format": "apocalypse-table", "version": 3, "holds": "table", "rows": {"event": ['
ROW = HEAD + b'{"id": "abcabcabcabc", "data": '


def restore(caller, data, command=""):
    boundary = "the-file-ends-here"
    part = f"--{boundary}\r\nContent-Disposition: form-data; name="
    head = f'{part}"command"\r\n\r\n{command}\r\n{part}"file"; filename="table.json"\r\n\r\n'
    body = head.encode() + data + f"\r\n--{boundary}--\r\n".encode()
    return caller.send("/import/", body, {"Content-Type": f"multipart/form-data; boundary={boundary}"})


def memory(server, name):
    return int(re.search(rf"{name}:\s+(\d+) kB", Path(f"/proc/{server.process.pid}/status").read_text())[1]) * 1024


def wait_until(is_so):
    deadline = time.monotonic() + PATIENCE
    while not is_so():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def in_another_thread(work):
    def then_closing():
        try:
            return work()
        finally:
            connection.close()

    return ThreadPoolExecutor(1).submit(then_closing)


@needs_services
@pytest.mark.django_db(transaction=True)
def test_on_postgresql_a_download_is_of_one_moment_while_its_table_plays_on(group):
    before, pieces = export_table(group.table_id), []

    def write(piece):
        if not pieces:
            in_another_thread(lambda: group.ann.does("say", text="Meanwhile")).result(PATIENCE)
        pieces.append(piece)

    write_table(group.table_id, write)
    assert b"".join(pieces) == before != export_table(group.table_id)


@needs_services
@pytest.mark.django_db(transaction=True)
def test_on_postgresql_the_same_restore_twice_at_once_makes_one_table(group):
    data = export_table(group.table_id)
    both = [in_another_thread(lambda: import_table(data, "one-tap")) for _ in range(2)]
    assert both[0].result(PATIENCE) == both[1].result(PATIENCE)
    assert Table.with_hidden.count() == 2


def pausing_in(module, function, folder):
    """Set-up for a server, which stops before that function for as long as a file called `paused` exists."""
    return f"""
import pathlib, time
from apocalypse.cli import serving
def warm_up():
    from apocalypse.exports import {module} as module
    usual, paused = module.{function}, pathlib.Path({str(folder / "paused")!r})
    def wait(*arguments, **options):
        paused.touch()
        while paused.exists():
            time.sleep(0.02)
        return usual(*arguments, **options)
    module.{function} = wait
serving._warm_up = warm_up
"""


@pytest.mark.sqlite
def test_a_download_is_of_one_moment_while_its_table_plays_on(tmp_path):
    program = program_with(pausing_in("envelope", "dump", tmp_path))
    with Server(tmp_path / "data", program=program) as server, ThreadPoolExecutor(1) as pool:
        mc = NewMc(server)
        revision = mc.revision
        download = pool.submit(mc.send, mc.url("download-table"))
        wait_until((tmp_path / "paused").exists)
        assert mc.post("say", text="Meanwhile").status == 204
        (tmp_path / "paused").unlink()
        rows = json.loads(download.result()[1])["rows"]
    assert rows["table"][0]["revision"] == rows["event"][-1]["revision"] == revision


@pytest.mark.sqlite
def test_play_goes_on_during_a_restore_and_a_killed_one_is_cleared_at_a_later_start(tmp_path):
    no_lease = "    from apocalypse.exports import storing; storing.LEASE *= 0\n    module.draw"
    set_up = pausing_in("validation", "draw_pages", tmp_path).replace("    module.draw", no_lease)
    with Server(tmp_path / "data", program=program_with(set_up)) as server, ThreadPoolExecutor(1) as pool:
        mc = NewMc(server)
        data = mc.send(mc.url("download-table"))[1].encode()
        pool.submit(restore, mc, data)
        wait_until((tmp_path / "paused").exists)
        assert mc.post("say", text="Meanwhile").status == 204
        server.kill()
    assert len(mc.stored("SELECT id FROM campaigns_table")) == 2

    with Server(tmp_path / "data") as mc.server, ThreadPoolExecutor(2) as pool:
        wait_until(lambda: mc.stored("SELECT id FROM campaigns_table") == [(mc.table,)])
        first, second = pool.map(lambda _: restore(mc, data, "one-tap"), range(2))
        assert (first.status, first.location) == (302, second.location)
        assert len(mc.stored("SELECT id FROM campaigns_table")) == 2


def hostile_files():
    yield HEAD + b"{}," * 13_000_000, "has no “id”"
    yield ROW + b'"' + b"a" * 40_000_000, "12,000,000 characters"
    yield ROW + b"[" + b"{}," * 13_000_000, "500,000 values"
    yield ROW + b"[" * 40_000_000, "levels deep"
    yield ROW + b"{" + b"".join(b'"%d":0,' % number for number in range(2_000_000)), "500,000 values"
    yield ROW + b"9" * 40_000_000, "thousands of digits"
    yield b"[" * 200_000_000, "isn’t a table"


@on_linux
@pytest.mark.sqlite
def test_hostile_files_are_refused_under_a_cap_on_memory(tmp_path):
    import resource

    with Server(tmp_path / "data") as server:
        mc = NewMc(server)
        cap = memory(server, "VmData") + 180_000_000
        resource.prlimit(server.process.pid, resource.RLIMIT_DATA, (cap, cap))
        for data, cause in hostile_files():
            status, page, _ = restore(mc, data)
            assert (status, cause in page) == (422, True), cause
        assert memory(server, "VmHWM") < 300_000_000
        assert mc.post("say", text="Still here").status == 204


LARGE_DOWNLOADS = """
import threading
from apocalypse.cli import serving
def warm_up():
    from apocalypse.exports import sending, views
    views.write_table = lambda table_id, write, for_seat: [write(b"a" * 1_000_000) for _ in range(150)]
    sending._slots = threading.BoundedSemaphore(1)
serving._warm_up = warm_up
"""


@on_linux
@pytest.mark.sqlite
def test_a_download_waits_for_a_slow_client_on_disk_and_ends_when_the_client_goes(tmp_path):
    with Server(tmp_path / "data", program=program_with(LARGE_DOWNLOADS)) as server:
        mc = NewMc(server)
        url, idle = mc.url("download-table"), memory(server, "VmHWM")
        with socket.create_connection(("127.0.0.1", int(server.port)), PATIENCE) as slow:
            slow.sendall(f"GET {url} HTTP/1.1\r\nHost: here\r\nCookie: {mc.cookie}\r\n\r\n".encode())
            assert slow.recv(12) == b"HTTP/1.1 200"
            assert mc.post("say", text="Meanwhile").status == 204
            assert mc.send(url).status == 429
        wait_until(lambda: len(mc.send(url)[1]) == 150_000_000)
        assert memory(server, "VmHWM") < idle + 70_000_000
        assert not [line for line in server.output if "Traceback" in line]
