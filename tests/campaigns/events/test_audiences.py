import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns import visibility
from campaigns.events.changes import acting
from campaigns.events.events import Undone
from campaigns.events.undo import undo
from campaigns.models import Event, Recipient
from sheets.characters.events import CharacterChanged


def log(person, **options):
    with acting(person.seat) as change:
        return change.log(CharacterChanged(), "Someone", "does something", **options)


def names_of_those_who_see(group, event):
    """By the query and by the test of one event, which must agree."""
    stored = Event.objects.get(id=event.id)
    viewers = {"spectator": None} | {seat.name: seat for seat in group.table.seats.all()}
    by_query = {name for name, seat in viewers.items() if stored in visibility.events_for(seat, group.table)}
    assert by_query == {name for name, seat in viewers.items() if visibility.sees(seat, stored)}
    return by_query


def test_a_public_event_has_no_recipients(group):
    event = log(group.ann)
    assert names_of_those_who_see(group, event) == {"spectator", "MC", "Ann", "Bo"}
    assert not event.recipients.exists()


def test_what_follows_from_a_private_event_is_private_to_the_same_seats(group):
    secret = log(group.ann, to=[group.ann.seat.id, group.mc.seat.id])
    assert names_of_those_who_see(group, log(group.mc, cause=secret.id)) == {"MC", "Ann"}


def test_a_private_event_that_loses_its_seats_is_seen_by_nobody_and_nor_is_what_follows(group):
    secret = log(group.ann, to=[group.ann.seat.id])
    Recipient.objects.filter(event=secret).delete()
    assert names_of_those_who_see(group, secret) == set()
    assert names_of_those_who_see(group, log(group.mc, cause=secret.id)) == set()


def test_undoing_a_private_event_that_has_lost_its_seats_tells_nobody(group):
    first = log(group.ann)
    secret = log(group.ann, to=[group.ann.seat.id], cause=first.id)
    Recipient.objects.filter(event=secret).delete()
    with acting(group.mc.seat) as change:
        undo(change, first, agreed_to=change.table.revision)
    record = group.table.events.of_kind(Undone).about(secret.id).get()
    assert names_of_those_who_see(group, record) == set()


def test_the_log_costs_no_more_queries_as_it_fills_with_secrets(group):
    def count_after(secrets):
        for _ in range(secrets):
            log(group.mc, to=[group.mc.seat.id])
        with CaptureQueriesContext(connection) as queries:
            group.mc.get("play")
        return len(queries)

    assert count_after(1) == count_after(20)


@pytest.mark.sqlite
def test_a_history_and_an_audience_are_found_by_indexes(group):
    history = visibility.events_for(group.ann.seat, group.table).about(group.ann.character.id)
    plan = history.order_by("-position")[:30].explain()
    assert "(event_id=? AND seat_id=?)" in plan
    assert "(event_id=? AND row_id=?)" in plan
    assert "SCAN" not in plan
    assert "TEMP B-TREE" not in plan
