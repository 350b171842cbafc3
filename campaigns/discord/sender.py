"""The threads that empty the outbox: one that watches it, and one for each table that has something to send."""

import logging
import threading
import time

from django.db import connection
from django.utils import timezone

from campaigns.discord import delivery, signals
from campaigns.models import Webhook, new_id

# A signal brings this process's own posts at once. This is for those that another process left behind.
SECONDS_BETWEEN_LOOKS = 30.0
SECONDS_AFTER_A_FAULT = 5.0
# Long enough for an answer that is on its way. A request that is abandoned may be doubled after the restart.
SECONDS_TO_FINISH = 2.0
MOST_TABLES_AT_ONCE = 64

logger = logging.getLogger(__name__)


class Sender:
    def __init__(self) -> None:
        self.id = new_id()
        self._woken = threading.Event()
        self._stopping = threading.Event()
        self._watcher = threading.Thread(target=self._watch, name="discord", daemon=True)
        self._workers: dict[str, threading.Thread] = {}

    def start(self) -> None:
        signals.posts_queued.connect(self._wake)
        self._watcher.start()

    def stop(self) -> None:
        if not self._watcher.is_alive():
            return
        signals.posts_queued.disconnect(self._wake)
        self._stopping.set()
        self._woken.set()
        deadline = time.monotonic() + SECONDS_TO_FINISH
        for thread in [self._watcher, *self._workers.copy().values()]:
            if thread.is_alive():
                thread.join(max(deadline - time.monotonic(), 0))

    def _wake(self, **kwargs: object) -> None:
        self._woken.set()

    def _watch(self) -> None:
        has_looked = False
        is_failing = False
        while not self._stopping.is_set():
            self._woken.clear()
            try:
                if not has_looked:
                    _take_over_leases()
                has_looked = True
                seconds = self._start_what_is_due()
                is_failing = False
            except Exception:
                if not is_failing:
                    logger.exception("Couldn’t read the outbox for Discord. It will keep trying.")
                seconds = SECONDS_AFTER_A_FAULT
                is_failing = True
            connection.close()
            self._woken.wait(seconds)

    def _start_what_is_due(self) -> float:
        """Returns how long there is until the next thing is due."""
        seconds = SECONDS_BETWEEN_LOOKS
        for table_id, due in sorted(delivery.due_times().items(), key=lambda each: each[1]):
            if table_id in self._workers:
                continue
            remaining = (due - timezone.now()).total_seconds()
            if remaining > 0:
                seconds = min(seconds, remaining)
            elif len(self._workers) < MOST_TABLES_AT_ONCE:
                worker = threading.Thread(target=self._work, args=[table_id], name="discord table", daemon=True)
                self._workers[table_id] = worker
                worker.start()
        return seconds

    def _work(self, table_id: str) -> None:
        try:
            while not self._stopping.is_set() and delivery.deliver_next(table_id, self.id):
                pass
        except Exception:
            logger.exception("Couldn’t deliver a table’s posts to Discord. It will try again.")
            connection.close()
            self._stopping.wait(SECONDS_BETWEEN_LOOKS)
        finally:
            connection.close()
            del self._workers[table_id]
            self._woken.set()


def _take_over_leases() -> None:
    """A SQLite folder has one server, so any lease in it was held by a process that has ended."""
    if connection.vendor == "sqlite":
        Webhook.objects.exclude(leased_to="").update(leased_to="", leased_until=None)
