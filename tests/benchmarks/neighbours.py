"""How far a server's heaviest jobs hold up another table's rolls, and how much memory they take."""

import asyncio
import gzip
import http.client
import itertools
import re
import shutil
import time
from contextlib import closing
from dataclasses import dataclass

from tests.benchmarks.catalogue import MC, ROLLER, timed
from tests.benchmarks.clients import CSRF, MOVES
from tests.benchmarks.memory import PeakMemory
from tests.benchmarks.over_sockets import SeatedTable

LONGEST_JOB = 600
USUAL_ROLLS, WARM_UP = 24, 4
# A hold-up that starts between two rolls looks shorter by at most this many seconds.
BETWEEN_ROLLS = 0.03
BOUNDARY = "the-file-ends-here"


@dataclass
class Neighbours:
    usual_rolls: list[float]
    # By job.
    rolls: dict[str, list[float]]
    job_seconds: dict[str, float]
    peak_bytes: int


async def measure(server, neighbour, long, at_the_limits, folder):
    """The server must be a fresh one, so that its peak is that of these jobs."""
    table, crowded, file = SeatedTable(server, neighbour), SeatedTable(server, at_the_limits), folder / "table.json"
    await table.sit()
    rolls = _rolls(table)
    usual = [await anext(rolls) for _ in range(WARM_UP + USUAL_ROLLS)][WARM_UP:]
    jobs = {
        "download": lambda: asyncio.to_thread(_download, server.port, long, file),
        "restore": lambda: asyncio.to_thread(_restore, server.port, file),
        "redraw": lambda: _redraw(crowded),
    }
    during, seconds, results = {}, {}, {}
    with PeakMemory(server.process.pid) as memory:
        for name, job in jobs.items():
            start, running = time.perf_counter(), asyncio.create_task(asyncio.wait_for(job(), LONGEST_JOB))
            during[name] = [await anext(rolls)]
            while not running.done():
                during[name].append(await anext(rolls))
            seconds[name], results[name] = time.perf_counter() - start, running.result()
    count = "SELECT count(*) FROM campaigns_event WHERE table_id = '{}'".format
    assert table.stored.ask(count(results["restore"])) >= table.stored.ask(count(long.seating.table))
    await asyncio.gather(table.close(), crowded.close())
    rolled = {name: [each.seconds for each in samples] for name, samples in during.items()}
    return Neighbours([each.seconds for each in usual], rolled, seconds, memory.peak)


async def _rolls(table):
    """Nothing is sent between them, since a hold-up that fell on an untimed request would be missed."""
    for move in itertools.cycle(MOVES):
        yield await table.command(timed(ROLLER, f"{table.campaign.sheet(ROLLER)}/roll/{move}"))
        await asyncio.sleep(BETWEEN_ROLLS)


def _connect(port):
    return closing(http.client.HTTPConnection("127.0.0.1", int(port), timeout=LONGEST_JOB, blocksize=2**16))


def _download(port, campaign, file):
    headers = {"Cookie": campaign.cookie(MC), "Accept-Encoding": "gzip"}
    with _connect(port) as connection, file.open("wb") as saved:
        connection.request("GET", f"/t/{campaign.seating.table}/download/", headers=headers)
        response = connection.getresponse()
        assert response.status == 200, response.read(500)
        is_gzipped = response.getheader("Content-Encoding") == "gzip"
        shutil.copyfileobj(gzip.GzipFile(fileobj=response) if is_gzipped else response, saved)


def _restore(port, file):
    """Returns the new table's id."""
    head = f'--{BOUNDARY}\r\nContent-Disposition: form-data; name="file"; filename="table.json"\r\n\r\n'.encode()
    tail = f"\r\n--{BOUNDARY}--\r\n".encode()
    headers = {
        "Cookie": f"apocalypse-csrf={CSRF}",
        "X-CSRFToken": CSRF,
        "Content-Type": f"multipart/form-data; boundary={BOUNDARY}",
        "Content-Length": str(len(head) + file.stat().st_size + len(tail)),
    }
    with _connect(port) as connection, file.open("rb") as saved:
        body = itertools.chain([head], iter(lambda: saved.read(2**16), b""), [tail])
        connection.request("POST", "/import/", body, headers)
        response = connection.getresponse()
        assert response.status == 302, re.findall(r'role="alert">([^<]*)', response.read().decode())
        return response.getheader("Location").split("/")[2]


async def _redraw(table):
    """Every page comes back from too long ago to catch up, so each is sent all its regions, or fetches them."""
    first = await table.sit(since=-1)
    assert all(b'"regions":["<' in each.message for each in first), "A page wasn't redrawn."
    await table.fetch_stale(first)
