"""Plays the catalogue with no server: through Django's test client, and then a room's own drawing step."""

import gzip
import json
import time
import uuid
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field
from urllib.parse import urlencode

from django.db import connection
from django.test import Client

from apocalypse.screens.catalogue import CATALOGUE
from campaigns.live.rooms import Room
from campaigns.live.subscriptions import Subscription
from campaigns.models import Table
from tests.benchmarks.catalogue import ACTIONS, PAGES, Stored, check_answer, fetch_of, size_of_push


@dataclass
class Work:
    seconds: float = 0
    queries: list[str] = field(default_factory=list)


@dataclass
class Push:
    screen: str
    size: int
    pieces: list[str]
    stale_ids: list[str] = field(default_factory=list)


@dataclass
class Cost:
    request: Work = field(default_factory=Work)
    drawing: Work = field(default_factory=Work)
    # By the seat's place at the table. A page that was fetched has its HTML here.
    pushes: dict[int, Push] = field(default_factory=dict)
    # The regions that pages then asked for, since a push had only named them.
    fetching: Work = field(default_factory=Work)
    fetched: dict[int, Push] = field(default_factory=dict)


def _ask(query):
    with connection.cursor() as cursor:
        cursor.execute(query)
        return cursor.fetchone()[0]


class TableInProcess:
    """Every seat has a page open. One room keeps its snapshot from one action to the next."""

    def __init__(self, campaign, *, fetches=True):
        self.campaign, self.fetches = campaign, fetches
        self.client = Client(headers={"Accept-Encoding": "gzip"})
        self.room = Room(CATALOGUE, campaign.seating.table)
        self.screens, self.subscriptions = [], []
        # Entered around whatever is timed. A `cProfile.Profile` fits.
        self.watcher = nullcontext()

    def act(self, name, turn):
        self._sit(self.campaign.screens(name))
        requests, body, costs = ACTIONS[name](self.campaign, Stored(_ask), turn), None, []
        try:
            while request := requests.send(body):
                body, cost = self._send(request, request.is_timed)
                costs += [cost] if request.is_timed else []
        except StopIteration:
            (cost,) = costs
            return cost

    def open(self, name):
        self._sit(self.campaign.screens())
        request = PAGES[name]
        body, cost = self._send(request, True)
        cost.pushes[request.who] = Push(name, len(body.encode()), [])
        return cost

    def _sit(self, screens):
        if screens == self.screens:
            return
        self.screens, seating = screens, self.campaign.seating
        revision = Table.objects.get(id=seating.table).revision
        self.subscriptions = [
            Subscription(key=sitter.key, screen=screen, subject=subject, revision=revision)
            for sitter, (screen, subject) in zip(seating.sitters, screens, strict=True)
        ]
        self._draw()

    def _send(self, request, is_timed):
        cost = Cost()
        address, headers = self.campaign.address(request), {"Cookie": self.campaign.cookie(request.who)}
        with self._measuring(cost.request) if is_timed else nullcontext():
            if request.data is None:
                response = self.client.get(address, headers=headers)
            else:
                headers |= {"HX-Request": "true", "X-Command": uuid.uuid4().hex}
                form = urlencode(request.data, doseq=True)
                response = self.client.post(address, form, "application/x-www-form-urlencoded", headers=headers)
        is_gzipped = response.get("Content-Encoding") == "gzip"
        body = (gzip.decompress(response.content) if is_gzipped else response.content).decode()
        check_answer(request, response.status_code, response.get("X-Revision"), body)
        if request.data is not None:
            with self._measuring(cost.drawing) if is_timed else nullcontext():
                updates = self._draw()
            for who, (update, sent) in updates.items():
                rows = [row["html"] for row in update.get("rows", ()) if "html" in row]
                pieces = [*update["regions"], *rows, *update["entries"]]
                size = size_of_push(sent, request.changed_text)
                cost.pushes[who] = Push(self.screens[who][0], size, pieces, update.get("stale", []))
            assert request.who in updates or not is_timed, f"{request.path} never reached its sender's page."
        if is_timed and self.fetches:
            self._fetch_stale(cost, request.changed_text)
        return body, cost

    def _fetch_stale(self, cost, changed_text):
        for who, push in cost.pushes.items():
            if push.stale_ids:
                body, asked = self._send(fetch_of(who, *self.screens[who], push.stale_ids), True)
                cost.fetching.seconds += asked.request.seconds
                cost.fetching.queries += asked.request.queries
                cost.fetched[who] = Push(push.screen, size_of_push(body, changed_text), json.loads(body)["regions"])

    def _draw(self):
        """Each update that is due, and its text as a socket would send it."""
        results = self.room._draw(self.subscriptions, False)
        self.subscriptions = [progress.subscription for progress in results]
        assert not any(each.may_be_behind for each in self.subscriptions), "A page couldn't be drawn."
        return {
            who: (progress.update, json.dumps(progress.update, ensure_ascii=False, separators=(",", ":")))
            for who, progress in enumerate(results)
            if progress.update
        }

    @contextmanager
    def _measuring(self, work):
        def note(execute, sql, *more):
            work.queries.append(sql)
            return execute(sql, *more)

        with connection.execute_wrapper(note), self.watcher:
            start = time.thread_time()
            yield
            work.seconds = time.thread_time() - start
