"""A seat's page on a real server, with no browser: commands by HTTP, pushes by websocket."""

import json
import select
import socket
import time
from urllib.parse import urlencode
from urllib.request import Request, urlopen

TOKEN = "a" * 32


class RemotePage:
    def __init__(self, server, seat):
        self.server, self.received = server, []
        self.cookie = f"seat-{seat.table_id}={seat.key}; apocalypse-csrf={TOKEN}"
        self.line = socket.create_connection(("127.0.0.1", server.port), timeout=90)
        self.line.sendall(
            f"GET /t/{seat.table_id}/socket/?screen=play&since=-1 HTTP/1.1\r\nHost: 127.0.0.1:{server.port}\r\n"
            f"Cookie: {self.cookie}\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
            "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n".encode()
        )
        answer = b""
        while not answer.endswith(b"\r\n\r\n"):
            answer += self._read(1)
        assert answer.startswith(b"HTTP/1.1 101"), answer

    def post(self, path, **data):
        headers = {"Cookie": self.cookie, "X-CSRFToken": TOKEN}
        with urlopen(Request(self.server.url + path, urlencode(data).encode(), headers), timeout=90) as response:
            return response.status

    def is_pushed(self, wanted, patience=90):
        """Whether a piece of HTML that `wanted` accepts arrives before patience runs out."""
        until = time.monotonic() + patience
        while True:
            while self.received:
                if wanted(self.received.pop(0)):
                    return True
            if not select.select([self.line], [], [], max(0, until - time.monotonic()))[0]:
                return False
            update = self._message()
            self.received += update.get("regions", []) + update.get("entries", [])

    def _message(self):
        text = b""
        while True:
            head, length = self._read(2)
            if length >= 126:
                length = int.from_bytes(self._read(2 if length == 126 else 8))
            payload = self._read(length)
            if head & 0xF == 9:  # a ping
                self.line.sendall(bytes([0x8A, 0x80 | length, 0, 0, 0, 0]) + payload)
                if not text:
                    return {}
                continue
            assert head & 0xF != 8, "The server closed the socket."
            text += payload
            if head & 0x80:
                return json.loads(text)

    def _read(self, count):
        data = b""
        while len(data) < count:
            more = self.line.recv(count - len(data))
            assert more, "The server dropped the line."
            data += more
        return data

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.line.close()
