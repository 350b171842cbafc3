"""A stand-in for Discord on loopback, which can be told to refuse, limit, redirect and hang.

No test may run a sender while a table holds an address at Discord itself.
"""

import json
import threading
import time
from datetime import timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple
from urllib.parse import parse_qsl, urlsplit

from django.utils import timezone

TOKEN = "Zq-token-0123456789_abcdefghijklmnopqrstuvwxyz"
PATIENCE = 60


class Heard(NamedTuple):
    method: str
    path: str
    query: dict
    headers: dict
    body: dict


class StandIn:
    def __init__(self):
        self.heard = []
        # The channel: each message's body, by its id.
        self.messages = {}
        # What to do with the next requests, in place of accepting them. Each is called with the handler.
        self.script = []
        self.released = threading.Event()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.stand_in = self
        self.origin = f"http://127.0.0.1:{self._server.server_port}"
        self.address = f"{self.origin}/api/webhooks/123456789/{TOKEN}"
        threading.Thread(target=self._server.serve_forever, args=[0.01], daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.close()

    def close(self):
        self.released.set()
        self._server.shutdown()
        self._server.server_close()

    def answers(self, status, body=None, headers=None, times=1):
        self.script += [lambda handler: handler.answer(status, body, headers)] * times

    def hangs(self):
        self.script.append(lambda handler: self.released.wait(PATIENCE))

    def shows(self, *texts):
        """Whether the channel has just one message for each text, in this order."""
        posts = [json.dumps(body, ensure_ascii=False) for body in list(self.messages.values())]
        return len(posts) == len(texts) and all(text in post for text, post in zip(texts, posts, strict=True))


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        stand_in, url = self.server.stand_in, urlsplit(self.path)
        body = json.loads(self.rfile.read(int(self.headers.get("Content-Length", 0))) or "{}")
        self.heard = Heard(self.command, url.path, dict(parse_qsl(url.query)), dict(self.headers), body)
        act = stand_in.script.pop(0) if stand_in.script else _Handler.accept
        stand_in.heard.append(self.heard)
        act(self)

    def do_PATCH(self):
        self.do_POST()

    def do_DELETE(self):
        self.do_POST()

    def do_GET(self):
        self.do_POST()

    def accept(self, headers=None):
        stand_in = self.server.stand_in
        message_id = str(len(stand_in.heard)) if self.command == "POST" else self.heard.path.rpartition("/")[2]
        if self.command != "POST" and message_id not in stand_in.messages:
            self.answer(404, {"message": "Unknown Message", "code": 10008})
        elif self.command == "DELETE":
            del stand_in.messages[message_id]
            self.answer(204)
        else:
            stand_in.messages[message_id] = self.heard.body
            self.answer(200, {"id": message_id}, headers)

    def answer(self, status, body=None, headers=None):
        content = b"" if body is None else json.dumps(body).encode()
        self.send_response(status)
        for name, value in {"Content-Length": len(content), **(headers or {})}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *arguments):
        pass


class Clock:
    """The real time, plus however much a test has skipped."""

    skipped = timedelta()

    def __call__(self):
        return timezone.now() + self.skipped

    def skip(self, seconds):
        self.skipped += timedelta(seconds=seconds)


def eventually(is_true):
    deadline = time.monotonic() + PATIENCE
    while not is_true():
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.02)
