"""A page is drawn from its room's snapshot when that is up to date."""

import re

import pytest

from apocalypse.screens.catalogue import CATALOGUE
from apocalypse.screens.snapshot import TableSnapshot
from campaigns.live.room_cache import RoomCache, borrowed_snapshot
from campaigns.live.rooms import Room
from campaigns.live.subscriptions import Subscription
from tests.apocalypse.screens.test_query_counts import queries_in


def open_room(group):
    room = Room(CATALOGUE, group.table.id)
    room._draw([Subscription(group.mc.seat.key, "dashboard", "", -1)], presence_changed=True)
    return room


def without_token(response):
    return re.sub(r"\b[A-Za-z0-9]{64}\b", "", response.text)


def test_a_page_from_a_borrowed_snapshot_is_the_same_for_fewer_queries(group):
    group.ann.rolls("read-a-situation", 4, 4)
    pages = []
    afresh = queries_in(lambda: pages.append(group.ann.get("play")))
    room = open_room(group)
    borrowing = queries_in(lambda: pages.append(group.ann.get("play")))
    assert without_token(pages[0]) == without_token(pages[1])
    assert len(borrowing) < len(afresh) - 10
    assert room._cache.take_snapshot() is not None


def test_a_page_shows_a_change_that_its_room_has_yet_to_draw(group):
    room = open_room(group)
    group.ann.does("set-number", group.ann.character, "harm", value=2)
    with borrowed_snapshot(group.table, TableSnapshot) as snapshot:
        assert snapshot.characters[group.ann.character.id].harm == 2
    assert room._cache.take_snapshot() is not snapshot


@pytest.fixture
def cache(group):
    cache = RoomCache(group.table.id)
    cache.keep_snapshot(TableSnapshot(group.table))
    return cache


def test_two_requests_never_have_one_snapshot(group, cache):
    with (
        borrowed_snapshot(group.table, TableSnapshot) as first,
        borrowed_snapshot(group.table, TableSnapshot) as second,
    ):
        assert first is not second
    assert cache.take_snapshot() is first


def test_a_room_does_not_wait_for_its_snapshot_or_take_an_older_one_back(group, cache):
    newer = TableSnapshot(group.table)
    with borrowed_snapshot(group.table, TableSnapshot):
        assert cache.take_snapshot() is None
        cache.keep_snapshot(newer)
    assert cache.take_snapshot() is newer
