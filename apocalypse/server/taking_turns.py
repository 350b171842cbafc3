"""Transactions for long work, such as a restore. On SQLite, every table shares one write lock."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

from django.db import connection, transaction
from django.db.models import Manager

# A writer that finds SQLite locked sleeps and tries again. Each sleep is at most 2 ms longer than it has waited so
# far, and never over 100 ms. No queue holds its place, so a shorter gap than that could pass it by for ever.
LONGEST_SLEEP = 0.1
MARGIN_SECONDS = 0.003


class _Turns:
    """Shared by all long work, or one job would fill the gaps that another leaves."""

    lock = threading.Lock()
    next_at = 0.0


@contextmanager
def short_write() -> Iterator[None]:
    """One of many transactions in a row. Whoever was kept waiting by one gets to write before the next."""
    if connection.vendor != "sqlite" or connection.in_atomic_block:
        with transaction.atomic():
            yield
        return
    with _turn(), transaction.atomic():
        yield


def insert_in_turn(manager: Manager[Any], unsaved: list[Any]) -> None:
    """As `bulk_create` in a `short_write`, except that others can write until the first statement has been built.

    Building it is most of the work, and so fills the gap after the last transaction.
    """
    if connection.vendor != "sqlite" or connection.in_atomic_block:
        manager.bulk_create(unsaved)
        return
    with ExitStack() as until_committed:
        has_turn = False

        def in_turn(execute: Callable[..., Any], *statement: Any) -> Any:
            nonlocal has_turn
            if not has_turn:
                until_committed.enter_context(_turn())
                has_turn = True
            return execute(*statement)

        with _without_the_write_lock(connection), transaction.atomic(), connection.execute_wrapper(in_turn):
            manager.bulk_create(unsaved)


@contextmanager
def _turn() -> Iterator[None]:
    with _Turns.lock:
        time.sleep(max(0, _Turns.next_at - time.perf_counter()))
        began = time.perf_counter()
        try:
            yield
        finally:
            ended = time.perf_counter()
            _Turns.next_at = ended + min(ended - began, LONGEST_SLEEP) + MARGIN_SECONDS


@contextmanager
def one_moment() -> Iterator[None]:
    """Every query in the block reads the database as the first one found it, and keeps no writer waiting."""
    if connection.in_atomic_block:
        yield
    elif connection.vendor == "sqlite":
        with _without_the_write_lock(connection), transaction.atomic():
            yield
    else:
        with transaction.atomic():
            with connection.cursor() as cursor:
                cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            yield


@contextmanager
def _without_the_write_lock(sqlite: Any) -> Iterator[None]:
    """The settings have each transaction take that lock as it begins. A connection belongs to one thread."""
    sqlite.ensure_connection()
    usual_mode, sqlite.transaction_mode = sqlite.transaction_mode, "DEFERRED"
    try:
        yield
    finally:
        sqlite.transaction_mode = usual_mode
