"""Browsers in miniature: commands by HTTP, and a websocket for each open page."""

import asyncio
import http.client
import itertools
import time
import uuid
from dataclasses import dataclass
from urllib.parse import urlencode

from websockets.asyncio.client import connect

CSRF = "c" * 32
PATIENCE = 60
# A move with nothing to pick, one with questions, one with options, and a fight.
MOVES = {"act-under-fire": "cool", "read-a-situation": "sharp", "confront": "aggro", "do-battle": "hard"}


@dataclass
class Sitter:
    key: str
    character: str


@dataclass
class Seating:
    """The MC comes first."""

    table: str
    revision: int
    sitters: list[Sitter]


class Line:
    """One HTTP connection, kept open as a browser's is."""

    def __init__(self, port, cookie=""):
        self.connection = http.client.HTTPConnection("127.0.0.1", int(port), timeout=PATIENCE)
        self.headers = {
            "Cookie": f"apocalypse-csrf={CSRF}; {cookie}",
            "X-CSRFToken": CSRF,
            "Content-Type": "application/x-www-form-urlencoded",
            "Accept-Encoding": "gzip",
        }
        self.used = 0

    def send(self, path, data=None):
        # Daphne hangs up on a connection that has idled.
        if time.monotonic() - self.used > 30:
            self.connection.close()
        self.used = time.monotonic()
        if data is None:
            self.connection.request("GET", path, headers=self.headers)
        else:
            headers = self.headers | {"HX-Request": "true", "X-Command": uuid.uuid4().hex}
            self.connection.request("POST", path, urlencode(data, doseq=True).encode(), headers)

    def answer(self):
        response = self.connection.getresponse()
        body = response.read()
        assert response.status < 300, (response.status, body[:500])
        return response


async def dial(port, path, cookie=""):
    url = f"ws://127.0.0.1:{port}{path}"
    options = {"ping_interval": None, "max_size": None, "max_queue": None, "proxy": None, "open_timeout": PATIENCE}
    return await connect(url, additional_headers={"Cookie": cookie}, **options)


async def hear(socket, text):
    """When the push that holds the text arrived, and the bytes pushed up to then."""
    size = 0
    while True:
        message = await socket.recv(decode=False)
        size += len(message)
        if text.encode() in message:
            return time.perf_counter(), size


async def timed(line, path, data, sockets, text, own=None):
    """Seconds from sending a command until the last other socket has its result, and the most bytes sent to any."""
    async with asyncio.timeout(PATIENCE):
        hearing = asyncio.gather(*(hear(socket, text) for socket in sockets))
        await asyncio.sleep(0)
        start = time.perf_counter()
        line.send(path, data)
        heard = dict(zip(sockets, await hearing, strict=True))
    line.answer()
    last = max(at for socket, (at, _) in heard.items() if socket is not own)
    return last - start, max(size for _, size in heard.values())


class BaselineTable:
    async def open(self, port):
        self.line, self.values = Line(port), itertools.cycle((1, 2))
        self.line.send("/sit/")
        self.line.headers["Cookie"] += self.line.answer().getheader("Set-Cookie").partition(";")[0]
        self.sockets = [await dial(port, "/socket/") for _ in range(6)]
        return self

    async def harm(self):
        return (await timed(self.line, "/harm/", {"value": next(self.values)}, self.sockets, "is now at"))[0]


class OpenTable:
    """Every seat has its own screen open. The first player acts."""

    def __init__(self, seating):
        self.seating, self.actor = seating, seating.sitters[1]
        self.sheet = f"/t/{seating.table}/c/{self.actor.character}"
        self.values, self.moves, self.most_pushed = itertools.cycle((1, 2)), itertools.cycle(MOVES), 0

    def cookie(self, sitter):
        return f"seat-{self.seating.table}={sitter.key}"

    async def open(self, port, socket_port=None):
        self.line, self.sockets = Line(port, self.cookie(self.actor)), []
        for sitter in self.seating.sitters:
            screen = "play" if sitter.character else "dashboard"
            query = urlencode({"screen": screen, "since": self.seating.revision, "build": ""})
            path = f"/t/{self.seating.table}/socket/?{query}"
            self.sockets.append(await dial(socket_port or port, path, self.cookie(sitter)))
        return self

    async def act(self, path, text, **data):
        return await timed(self.line, f"{self.sheet}/{path}/", data, self.sockets, text, own=self.sockets[1])

    async def harm(self):
        return (await self.act("number/harm", "is now at", value=next(self.values)))[0]

    async def roll(self):
        """A stat's fourth mark gives XP, so it is first given three, untimed."""
        move = next(self.moves)
        await self.act(f"marks/{MOVES[move]}", "3 marks on", value=3)
        await asyncio.sleep(0.005)
        seconds, size = await self.act(f"roll/{move}", "mark: +1 XP")
        self.most_pushed = max(self.most_pushed, size)
        return seconds

    async def search(self, line, query):
        """The table first changes, untimed, so that the search has its index to bring up to date."""
        await self.harm()
        await asyncio.sleep(0.005)
        start = time.perf_counter()
        line.send(f"/t/{self.seating.table}/search/?{urlencode({'q': query})}")
        line.answer()
        return time.perf_counter() - start

    async def page(self):
        start = time.perf_counter()
        self.line.send(f"/t/{self.seating.table}/")
        self.line.answer()
        return time.perf_counter() - start
