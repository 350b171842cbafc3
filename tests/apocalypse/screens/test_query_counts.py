"""Speed is the benchmark's to measure. These hold what it rests on."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from apocalypse.screens.catalogue import CATALOGUE
from apocalypse.screens.snapshot import TableSnapshot
from campaigns.live.subscriptions import Subscription, catch_up, current_snapshot
from sheets.models import Bonus
from tests.support.live import events_handed_over


def queries_in(work):
    with CaptureQueriesContext(connection) as caught:
        work()
    return [query["sql"] for query in caught if "SAVEPOINT" not in query["sql"]]


def send(person, route, *arguments, **data):
    """Without the test group's own checking of pages, which would be counted too."""
    url, headers = (
        person.url(route, person.character, *arguments),
        {"X-Command": f"after-{person.group.table.revision}"},
    )
    return lambda: person.client.post(url, data, headers=headers)


class Room:
    def __init__(self, group):
        self.table_id, self.snapshot = group.table.id, None
        seats = group.table.seats.all()
        self.subscriptions = [Subscription(seat.key, "dashboard" if seat.is_mc else "play", "", -1) for seat in seats]
        self.draw()

    def draw(self, written=()):
        self.snapshot = current_snapshot(CATALOGUE, self.table_id, self.snapshot, written)
        results = [catch_up(CATALOGUE, self.snapshot, subscription) for subscription in self.subscriptions]
        self.subscriptions, self.updates = zip(*results, strict=True)


@pytest.mark.parametrize("more_players", [0, 4])
@pytest.mark.parametrize(
    ("command", "data", "to_apply", "to_draw"),
    [(("set-number", "harm"), {"value": 2}, 7, 1), (("roll", "act-under-fire"), {"die1": 4, "die2": 4}, 13, 2)],
)
def test_a_command_and_its_push_cost_the_same_few_queries_for_any_table(
    group, more_players, command, data, to_apply, to_draw
):
    for number in range(more_players):
        group.seat(f"Player {number}", f"Character {number}")
    room = Room(group)
    to_lock_the_table = 1 if connection.features.has_select_for_update else 0
    with events_handed_over() as written:
        assert len(queries_in(send(group.ann, *command, **data))) == to_apply + to_lock_the_table
    assert len(queries_in(lambda: room.draw(written))) == to_draw
    assert all(len(update["entries"]) == 1 for update in room.updates)


def test_a_room_reads_the_database_when_it_was_not_handed_every_event(group):
    room = Room(group)
    send(group.ann, "set-number", "harm", value=1)()
    with events_handed_over() as written:
        send(group.bo, "set-number", "harm", value=2)()
    room.draw(written)
    assert [len(update["entries"]) for update in room.updates] == [2, 2, 2]


def test_the_play_screen_costs_no_more_queries_as_the_log_grows(group):
    def count_after(rolls):
        for _ in range(rolls):
            send(group.ann, "roll", "confront", die1=4, die2=4)()
        return len(queries_in(lambda: group.ann.get("play")))

    assert count_after(2) == count_after(40)


@pytest.mark.sqlite
def test_no_query_in_a_roll_or_a_page_goes_through_a_whole_log(group):
    room = Room(group)
    asked = queries_in(send(group.ann, "roll", "confront")) + queries_in(room.draw)
    asked += queries_in(lambda: group.ann.get("play")) + queries_in(lambda: group.mc.get("play"))
    of_the_log = [
        sql for sql in asked if sql.startswith("SELECT") and ("campaigns_event" in sql or "sheets_roll" in sql)
    ]
    assert len(of_the_log) > 5
    with connection.cursor() as cursor:
        for sql in of_the_log:
            plan = " ".join(step[-1] for step in cursor.execute(f"EXPLAIN QUERY PLAN {sql}").fetchall())
            assert "SCAN" not in plan, sql
            assert "TEMP B-TREE" not in plan, sql
            assert "(table_id=?)" not in plan or " LIMIT " in sql, sql


def test_a_snapshots_characters_come_with_their_rows_in_order(group, django_assert_num_queries):
    ann, bo = group.ann.character, group.bo.character
    Bonus.objects.bulk_create(Bonus(character=ann, amount=amount, position=-amount) for amount in (1, 2))
    characters = TableSnapshot(group.table).characters
    with django_assert_num_queries(0):
        assert [(bonus.amount, bonus.character) for bonus in characters[ann.id].bonuses.all()] == [(2, ann), (1, ann)]
        assert list(characters[bo.id].bonuses.all()) == []
        assert characters[ann.id].sheet.gear == {}
