"""Clients of a real server, with no browser: commands by HTTP, and pushes by websocket."""

import http.client
import json
import select
import socket
import sqlite3
import time
from contextlib import ExitStack, closing
from http.cookies import SimpleCookie
from typing import NamedTuple
from urllib.parse import urlencode

from django.urls import resolve, reverse
from websockets import ConnectionClosed
from websockets.sync.client import connect

PATIENCE = 90
CSRF = "c" * 32


class Answer(NamedTuple):
    status: int
    text: str
    location: str

    @property
    def error(self):
        return json.loads(self.text)["error"]


class Caller:
    """Someone at a table. Threads may share one."""

    def __init__(self, server, seat=None):
        self.server, self.cookies = server, {"apocalypse-csrf": CSRF}
        if seat:
            self.table = seat.table_id
            self.cookies[f"seat-{seat.table_id}"] = seat.key

    @property
    def cookie(self):
        return "; ".join(f"{name}={value}" for name, value in self.cookies.items())

    def url(self, route, *arguments):
        return reverse(route, args=[self.table, *arguments])

    def send(self, path, body=None, headers=()):
        usual = {"Cookie": self.cookie, "X-CSRFToken": CSRF, "Content-Type": "application/x-www-form-urlencoded"}
        with closing(http.client.HTTPConnection("127.0.0.1", int(self.server.port), timeout=PATIENCE)) as line:
            line.request("GET" if body is None else "POST", path, body, usual | dict(headers))
            response = line.getresponse()
            for header in response.headers.get_all("Set-Cookie", []):
                self.cookies = self.cookies | {name: each.value for name, each in SimpleCookie(header).items()}
            return Answer(response.status, response.read().decode(), response.getheader("Location"))

    def post(self, route, /, *arguments, command="", **data):
        return self.send(self.url(route, *arguments), urlencode(data), {"HX-Request": "true", "X-Command": command})

    def upload(self, route, /, *arguments, picture):
        boundary = "the-picture-ends-here"
        head = f'--{boundary}\r\nContent-Disposition: form-data; name="picture"; filename="map"\r\n\r\n'
        body = head.encode() + picture + f"\r\n--{boundary}--\r\n".encode()
        headers = {"HX-Request": "true", "Content-Type": f"multipart/form-data; boundary={boundary}"}
        return self.send(self.url(route, *arguments), body, headers)


class NewMc(Caller):
    """The MC of a new table on SQLite, who has made one character."""

    def __init__(self, server):
        super().__init__(server)
        self.table = resolve(self.send("/", urlencode({"name": "The Salt Flats"})).location).kwargs["table_id"]
        assert self.post("make-character").status < 400
        ((self.character,),) = self.stored("SELECT id FROM sheets_character WHERE table_id = ?", self.table)

    def stored(self, query, *parameters):
        with closing(sqlite3.connect(self.server.folder / "apocalypse.sqlite3", timeout=PATIENCE)) as database:
            return database.execute(query, parameters).fetchall()

    @property
    def revision(self):
        return self.stored("SELECT revision FROM campaigns_table WHERE id = ?", self.table)[0][0]


class Listener(ExitStack):
    """The socket of a caller's play screen. It reads only when asked to."""

    def __init__(self, caller, subject="", since=-1):
        super().__init__()
        self.caller, self.subject, self.revision, self.unread = caller, subject, since, []
        self._connect()

    def _connect(self):
        address, line = ("127.0.0.1", int(self.caller.server.port)), self.enter_context(socket.socket())
        line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 65536)  # soon full, if nobody reads
        line.connect(address)
        query = urlencode({"screen": "play", "subject": self.subject, "since": self.revision, "build": ""})
        opening = connect(
            f"ws://{address[0]}:{address[1]}/t/{self.caller.table}/socket/?{query}",
            sock=line,
            additional_headers={"Cookie": self.caller.cookie},
            max_queue=0,  # or the library's thread would read ahead, and the socket would never stall
            max_size=None,
            compression=None,
            ping_interval=None,
            open_timeout=PATIENCE,
            close_timeout=1,
        )
        self.line = self.enter_context(opening)

    def _update(self, patience):
        update = json.loads(self.line.recv(patience))
        self.revision = update.get("revision", self.revision)
        return update

    @property
    def is_backed_up(self):
        """Whether the kernel holds bytes that the client has yet to take."""
        return bool(select.select([self.line.socket], [], [], 0)[0])

    def is_pushed(self, wanted, patience=PATIENCE):
        """Whether a piece of HTML that `wanted` accepts arrives before patience runs out."""
        until = time.monotonic() + patience
        while True:
            while self.unread:
                if wanted(self.unread.pop(0)):
                    return True
            try:
                self.unread = _pieces(self._update(max(0, until - time.monotonic())))
            except TimeoutError:
                return False

    def hear(self, text):
        """Reads up to the push that holds the text, and returns how many bytes of pushes that took."""
        heard = heartbeats = 0
        while heartbeats < 9:
            try:
                update = self._update(PATIENCE)
            except ConnectionClosed:
                # The server hangs up on a socket that misses its pings, and a page then asks from where it had got to.
                self.close()
                self._connect()
                update = {}
            if not update:
                heartbeats += 1
            drawn = "".join(_pieces(update))
            heard += len(drawn.encode())
            if text in drawn:
                return heard
        raise AssertionError(f"Never heard {text!r}.")


def _pieces(update):
    rows = [row["html"] for row in update.get("rows", ()) if "html" in row]
    return [*update.get("regions", ()), *update.get("entries", ()), *rows]
