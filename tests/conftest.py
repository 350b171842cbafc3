import gc
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connections
from hypothesis import HealthCheck
from hypothesis import settings as hypothesis_settings

from campaigns.live import rooms
from sheets.rolls import dice as real_dice
from tests.support.discord import StandIn
from tests.support.group import Group

hypothesis_settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
hypothesis_settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption(
        "--live-check",
        choices=["all", "read"],
        default="all",
        help="Which pages are compared with fresh ones after each command: all, or only those that the test has read.",
    )


def pytest_itemcollected(item):
    # A browser test has a real server, which is always on SQLite.
    if "browser" in item.fixturenames:
        item.add_marker("slow")
        item.add_marker("sqlite")


def pytest_collection_finish():
    # What is imported by now lives for the whole run, so the garbage collector need not keep looking at it.
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    """The commands of a test are checked on every page. Those of its fixtures are only set-up, and are not."""
    # `make test-sweeps` runs the other tests again with every page checked. A slow one runs only once.
    runs_only_once = item.get_closest_marker("slow") is not None
    Group.checks_every_page = runs_only_once or item.config.getoption("--live-check") == "all"
    try:
        return (yield)
    finally:
        Group.checks_every_page = False


@pytest.fixture
def group(db):
    """A Burned Over table: an MC, and Ann and Bo with a character each."""
    return Group("burned-over")


@pytest.fixture
def first_edition(db):
    return Group("first-edition")


@pytest.fixture
def dice(monkeypatch):
    """Loads the server's dice: dice(4, 3)."""
    return lambda *faces: monkeypatch.setattr(real_dice, "throw", lambda: faces)


@pytest.fixture
def stand_in(settings):
    """A stand-in for Discord on loopback, which the server is allowed to post to."""
    with StandIn() as stand_in:
        settings.WEBHOOK_ORIGINS = [stand_in.origin]
        yield stand_in


@pytest.fixture
def drawing_threads(transactional_db, monkeypatch):
    """For a test that opens sockets in its own process. They finish their work before its database is emptied."""
    draw = rooms.Room._draw

    # Channels' test client stops connections being closed, and PostgreSQL won't drop a database that has one open.
    def draw_and_close(*arguments):
        try:
            return draw(*arguments)
        finally:
            connections.close_all()

    monkeypatch.setattr(rooms.Room, "_draw", draw_and_close)
    with ThreadPoolExecutor() as threads:
        monkeypatch.setattr(rooms, "DRAWING_THREADS", threads)
        yield
