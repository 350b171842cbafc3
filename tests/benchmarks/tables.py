"""Lays the benchmark's tables through the real actions, and says who sits where."""

from django.db import transaction

from apocalypse.demo import sessions
from apocalypse.demo.cast import create_as_far_as_hx
from apocalypse.demo.stage import Stage
from apocalypse.search import log_index
from campaigns.events.changes import POSITIONS_IN_A_REVISION
from campaigns.messages.actions import say
from campaigns.models import Event, Seat, Session, Table, new_id
from campaigns.seats.actions import start_table
from moves.rulebook import edition
from sheets.creation import actions as creation_actions
from sheets.harm import actions as harm_actions
from sheets.hx import actions as hx_actions
from sheets.models import Character, Item, Pick, Prompt, Trapping
from tests.benchmarks.clients import Seating, Sitter
from tests.benchmarks.copying import copy_of, copy_rows

CAST = edition("burned-over").sample.cast
SIX = (
    *CAST,
    CAST[0].model_copy(update={"player": "Uma", "name": "Rust", "playbook": "brain-picker"}),
    CAST[0].model_copy(update={"player": "Wen", "name": "Lark", "playbook": "operator"}),
)
SESSIONS = 40


def seating(table_id):
    plays = dict(Character.objects.filter(table_id=table_id).values_list("seat_id", "id"))
    seats = Seat.objects.filter(table_id=table_id).order_by("role", "position")
    return Seating(
        table_id, Table.objects.get(id=table_id).revision, [Sitter(seat.key, plays.get(seat.id, "")) for seat in seats]
    )


def seat_six():
    stage = Stage("The Salt Flats", "burned-over")
    for part in SIX:
        stage.seat(part.player, part.name)
        stage.act(part.name, create_as_far_as_hx, part)
    for part in SIX:
        for other in SIX:
            if other is not part:
                stage.on_sheet(part.name, hx_actions.set_hx, stage[other.name].id, 1)
        stage.on_sheet(part.name, creation_actions.finish)
    return stage


@transaction.atomic
def new_table():
    """An MC and six players with finished characters, in their first session."""
    stage = seat_six()
    sessions.begin(stage)
    return seating(stage.table.id)


@transaction.atomic
def long_table(events):
    """The same, in their fortieth. One evening is played, and its rows are copied until there are enough."""
    stage = seat_six()
    start = stage.table.revision
    sessions.begin(stage)
    for part in SIX:
        stage.act("MC", say, "The east pump coughs brine. What do you do?")
        stage.pick(part.name, stage.roll(part.name, "read-a-situation", (4, 4)), 2, "The one on the tank.")
        stage.roll(part.name, "act-under-fire", (2, 4))
        stage.roll(part.name, "tackle-a-challenge", (6, 4))
        stage.on_sheet(part.name, harm_actions.set_harm, 1)
        stage.on_sheet(part.name, harm_actions.set_harm, 0)
    sessions.end(stage, "Sweet water", "The convoy came in two drums short.")

    table = stage.table
    span = table.revision - start
    copies = -(-(events - table.events.count()) // table.events.filter(position__gt=start).count())
    rolls = table.rolls.all()
    copy_rows(table.events.filter(position__gt=start), copies, ["cause_id"], position=span, revision=span)
    copy_rows(rolls, copies, ["event_id"], position=span * POSITIONS_IN_A_REVISION)
    copy_rows(Pick.objects.filter(roll__table=table), copies, ["roll_id"])
    copy_rows(Prompt.objects.filter(character__table=table), SESSIONS - 2, [])
    apart = span * (copies // SESSIONS)
    copy_rows(
        Session.objects.filter(table=table),
        SESSIONS - 2,
        [],
        number=1,
        position=apart * POSITIONS_IN_A_REVISION,
        first_revision=apart,
        latest_turn=apart,
    )
    Table.objects.filter(id=table.id).update(revision=table.revision + span * copies)
    sessions.begin(stage)
    assert Event.objects.filter(table=table).count() >= events
    return seating(table.id)


@transaction.atomic
def other_tables(count, like):
    """Each has an MC and five players, with copies of another table's characters and their belongings."""
    cast = Character.objects.filter(table_id=like.table)[:5]
    belongings = {each.id: [*each.items.all(), *each.trappings.all()] for each in cast}
    rows = {Seat: [], Character: [], Item: [], Trapping: []}

    def copy(row, **values):
        rows[type(row)].append(copy_of(row, **values))

    tables = [start_table(f"Table {number}", "burned-over").table_id for number in range(count)]
    for table_id in tables:
        ids = {each.id: new_id() for each in cast}
        for position, each in enumerate(cast, 1):
            rows[Seat].append(seat := Seat(table_id=table_id, name=each.name, position=position))
            known = {ids[other]: value for other, value in each.hx.items() if other in ids}
            copy(each, id=ids[each.id], table_id=table_id, seat_id=seat.id, hx=known)
            for row in belongings[each.id]:
                copy(row, character_id=ids[each.id])
    for model, made in rows.items():
        model.objects.bulk_create(made)
    return [seating(table_id) for table_id in tables]


def for_the_quiet_server(events, others):
    new = new_table()
    long = long_table(events)
    log_index.catch_up(Table.objects.get(id=long.table))
    return new, long, other_tables(others, like=new)


def for_the_crowded_server(others):
    new = new_table()
    return new, other_tables(others, like=new)


def clear_away(seating):
    Table.objects.filter(id=seating.table).delete()
