"""Clients of a real server, with no browser: HTTP, and as much of a websocket as listening takes."""

import base64
import http.client
import json
import os
import socket
import sqlite3
from contextlib import closing
from http.cookies import SimpleCookie
from typing import NamedTuple
from urllib.parse import urlencode

from django.urls import resolve, reverse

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
    """The MC of a new table, who has made one character. Threads may share one."""

    def __init__(self, server):
        self.server, self.cookies = server, {"apocalypse-csrf": CSRF}
        self.table = resolve(self.send("/", urlencode({"name": "The Salt Flats"})).location).kwargs["table_id"]
        assert self.post("make-character").status < 400
        ((self.character,),) = self.stored("SELECT id FROM sheets_character WHERE table_id = ?", self.table)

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

    def stored(self, query, *parameters):
        with closing(sqlite3.connect(self.server.folder / "apocalypse.sqlite3", timeout=PATIENCE)) as database:
            return database.execute(query, parameters).fetchall()

    @property
    def revision(self):
        return self.stored("SELECT revision FROM campaigns_table WHERE id = ?", self.table)[0][0]


class Listener:
    """The socket of a page that shows the caller's character. It reads only when asked to."""

    def __init__(self, caller):
        self.caller, self.revision = caller, caller.revision
        self.connect()

    def connect(self):
        self.line = socket.socket()
        self.line.settimeout(PATIENCE)
        self.line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 65536)  # soon full, if nobody reads
        self.line.connect(("127.0.0.1", int(self.caller.server.port)))
        query = urlencode({"screen": "play", "subject": self.caller.character, "since": self.revision})
        key = base64.b64encode(os.urandom(16)).decode()
        self.line.sendall(
            f"GET /t/{self.caller.table}/socket/?{query} HTTP/1.1\r\nHost: 127.0.0.1\r\n"
            f"Cookie: {self.caller.cookie}\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
            f"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: {key}\r\n\r\n".encode()
        )
        self.incoming = self.line.makefile("rb")
        assert b" 101 " in self.incoming.readline()
        while self.incoming.readline().strip():
            pass

    def _read(self, count):
        if len(data := self.incoming.read(count)) < count:
            raise ConnectionResetError
        return data

    def _message(self):
        message = b""
        while True:
            first, size = self._read(2)
            data = self._read(int.from_bytes(self._read({126: 2, 127: 8}[size])) if size > 125 else size)
            if first & 15 == 8:
                raise ConnectionResetError
            if first & 15 == 9:  # a ping, answered with a mask of zeros
                self.line.sendall(bytes([0x8A, 0x80 | len(data), 0, 0, 0, 0]) + data)
                continue
            message += data
            if first & 0x80:
                return json.loads(message)

    def hear(self, text):
        """Reads up to the push that holds the text, and returns how many bytes of pushes that took."""
        heard = heartbeats = 0
        while heartbeats < 9:
            try:
                update = self._message()
            except ConnectionError:
                # The server hangs up on a socket that misses its pings, and a page then asks from where it had got to.
                self.close()
                self.connect()
                update = {}
            heartbeats += not update
            self.revision = update.get("revision", self.revision)
            drawn = "".join([*update.get("regions", ()), *update.get("entries", ())])
            heard += len(drawn.encode())
            if text in drawn:
                return heard
        raise AssertionError(f"Never heard {text!r}.")

    def close(self):
        self.incoming.close()
        self.line.close()
