"""Plays the catalogue against a real server: requests by HTTP, and a websocket for each seat's page."""

import asyncio
import gzip
import json
import re
import sqlite3
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import dataclass
from typing import NamedTuple
from urllib.parse import urlencode

from websockets import ConnectionClosed

from tests.benchmarks.catalogue import ACTIONS, PAGES, Stored, check_answer, fetch_of, size_of_push
from tests.benchmarks.clients import PATIENCE, Line, dial

REVISION = re.compile(rb'"revision":(\d+)')
# A room sends all its pushes in one go, so they are over once none has come for this many seconds.
TAIL = 0.005


class Arrival(NamedTuple):
    who: int
    at: float
    message: bytes


@dataclass
class Sample:
    """One command. A push that comes late is still added to its `arrivals`, so read it when all is over."""

    sent_at: float
    answered_at: float
    arrivals: list[Arrival]
    changed_text: str
    # For the regions that its pushes only named. None if they weren't asked for.
    fetch_seconds: float | None = None
    fetched_bytes: int | None = None

    @property
    def seconds(self):
        """Until it had been answered, and the last page that was due a push had it."""
        return max(self.answered_at, *(each.at for each in self.arrivals)) - self.sent_at

    @property
    def pushed_bytes(self):
        """The most to any one page."""
        sizes = defaultdict(int)
        for each in self.arrivals:
            sizes[each.who] += size_of_push(each.message.decode(), self.changed_text)
        return max(sizes.values())


class SeatedTable:
    """Every seat has a page open."""

    def __init__(self, server, campaign):
        self.server, self.campaign, self.stored = server, campaign, Stored(self._ask)
        self.lines = [Line(server.port, campaign.cookie(who)) for who in range(len(campaign.seating.sitters))]
        # Its own, so that another table's slow answers never keep these from being read.
        self.threads = ThreadPoolExecutor(len(self.lines))
        self.screens, self.sockets, self.listening = {}, {}, []
        self.arrivals, self.reached, self.news = defaultdict(list), {}, asyncio.Event()

    def _ask(self, query):
        with closing(sqlite3.connect(self.server.folder / "apocalypse.sqlite3", timeout=PATIENCE)) as database:
            return database.execute(query).fetchone()[0]

    @property
    def revision(self):
        return self.stored.value("campaigns_table", self.campaign.seating.table, "revision")

    async def sit(self, action="", since=None):
        """Opens each page that isn't open yet. Returns the first thing that each of those was sent."""
        moving = {who: at for who, at in enumerate(self.campaign.screens(action)) if self.screens.get(who) != at}
        if not moving:
            return []
        self.screens |= moving
        # What is pushed as people come and go belongs to no command.
        self.arrivals.clear()
        since = self.revision if since is None else since
        async with asyncio.timeout(PATIENCE * 5):
            first = await asyncio.gather(*(self._open(who, since) for who in moving))
        await asyncio.sleep(0.15)  # for the room to hear that the earlier page has closed
        return first

    async def _open(self, who, since):
        screen, subject = self.screens[who]
        query = urlencode({"screen": screen, "subject": subject, "since": since, "build": ""})
        path = f"/t/{self.campaign.seating.table}/socket/?{query}"
        socket = await dial(self.server.port, path, self.campaign.cookie(who))
        first = await socket.recv(decode=False)
        if who in self.sockets:
            await self.sockets[who].close()
        self.sockets[who] = socket
        self.listening.append(asyncio.create_task(self._listen(who, socket)))
        return Arrival(who, time.perf_counter(), first)

    async def _listen(self, who, socket):
        with suppress(ConnectionClosed):
            while True:
                message = await socket.recv(decode=False)
                if found := REVISION.search(message):  # a heartbeat has none
                    self.reached[who] = int(found[1])
                    self.arrivals[int(found[1])].append(Arrival(who, time.perf_counter(), message))
                    self.news.set()

    async def close(self):
        assert all(socket.close_code is None for socket in self.sockets.values()), "The server hung up on a page."
        self.arrivals.clear()
        await asyncio.gather(*(socket.close() for socket in self.sockets.values()))
        await asyncio.gather(*self.listening)
        self.threads.shutdown()

    async def act(self, name, turn, *, fetches=False):
        await self.sit(name)
        requests, body, samples = ACTIONS[name](self.campaign, self.stored, turn), None, []
        with suppress(StopIteration):
            while request := requests.send(body):
                if request.data is None:
                    body = (await self._call(request)).body
                    continue
                sample = await self.command(request)
                if request.is_timed:
                    samples.append(sample)
                    if fetches:
                        sample.fetch_seconds, sample.fetched_bytes = await self.fetch_stale(sample.arrivals)
        (sample,) = samples
        return sample

    async def open_page(self, name):
        answer = await self._call(PAGES[name])
        return answer.at - answer.sent_at

    async def command(self, request):
        answer = await self._call(request)
        async with asyncio.timeout(PATIENCE):
            while self.reached.get(request.who, 0) < answer.revision:
                self.news.clear()
                await self.news.wait()
        while self.news.is_set():
            self.news.clear()
            await asyncio.sleep(TAIL)
        # A command is one transaction, so each of its pushes names the revision that it left the table at.
        return Sample(answer.sent_at, answer.at, self.arrivals[self.revision], request.changed_text)

    async def fetch_stale(self, arrivals):
        """All pages ask at once. Returns the seconds that it took, and the most bytes that any was sent."""
        stale = {each.who: ids for each in arrivals if (ids := json.loads(each.message).get("stale"))}
        start = time.perf_counter()
        answers = await asyncio.gather(*(self._call(fetch_of(who, *self.screens[who], stale[who])) for who in stale))
        last = max((each.at for each in answers), default=start)
        return last - start, max((len(each.body.encode()) for each in answers), default=0)

    async def _call(self, request):
        line, address = self.lines[request.who], self.campaign.address(request)
        return await asyncio.get_running_loop().run_in_executor(self.threads, _call, line, address, request)


class Answer(NamedTuple):
    sent_at: float
    at: float
    revision: int
    body: str


def _call(line, address, request):
    sent_at = time.perf_counter()
    line.send(address, request.data)
    response = line.connection.getresponse()
    content, at = response.read(), time.perf_counter()
    body = (gzip.decompress(content) if response.getheader("Content-Encoding") == "gzip" else content).decode()
    revision = int(response.getheader("X-Revision", 0))
    check_answer(request, response.status, revision, body)
    return Answer(sent_at, at, revision, body)
