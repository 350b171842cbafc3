"""Lays a campaign of a given size: six players in the middle of an evening, with many evenings behind them."""

from django.db import transaction

from apocalypse.demo import sessions
from campaigns.events.changes import POSITIONS_IN_A_REVISION, acting
from campaigns.gamechangers import ballots
from campaigns.messages.actions import say
from campaigns.models import Mention, Question, ReadMark, Recipient, Table, new_id
from campaigns.seats.actions import join_table
from campaigns.world import actions as world_actions
from sheets.characters.pins import pinnable_moves
from sheets.harm import actions as harm_actions
from sheets.models import Character, Pick
from tests.benchmarks import prep
from tests.benchmarks.catalogue import Campaign
from tests.benchmarks.copying import copy_of, copy_rows
from tests.benchmarks.tables import SIX, seat_six, seating


@transaction.atomic
def lay(size):
    stage = seat_six()
    prep.prepare(stage.table, size)
    start = stage.table.revision
    _play_an_evening(stage, size.turns)
    sessions.end(stage, "Sweet water", "The convoy came in two drums short.")
    _repeat_the_evening(stage.table, start, size.events)
    _play_an_evening(stage, size.turns)
    stage.act("MC", ballots.open_ballots, list(Question))

    _add_players(stage, size)
    table = stage.table
    for character in table.characters.all():
        is_typed_in = character.name == SIX[0].name
        character.notes = prep.prose(character.name, size.notebooks if is_typed_in else size.notes)
        character.save()
    npc, _, hidden_npc = table.threats.all()[:3]
    table.threats.filter(id=npc.id).update(notes=prep.prose(npc.name, size.notebooks))
    for seat in table.seats.all():
        ReadMark.objects.update_or_create(seat=seat, defaults={"position": table.revision})
    own_move = next(iter(pinnable_moves(stage[SIX[0].name].sheet)))
    # Last, as every action above would pay for it.
    with acting(stage.seats["MC"]) as change:
        prep.write_custom_content(change.table, size.custom_entries)
    return Campaign(
        seating(table.id),
        npc=npc.id,
        hidden_npc=hidden_npc.id,
        clock=table.clocks.first().id,
        zone=table.zones.first().id,
        own_move=own_move,
    )


def _play_an_evening(stage, turns):
    sessions.begin(stage)
    npcs = list(stage.table.threats.filter(revealed=True)[: len(SIX)])
    for turn in range(turns):
        for part, npc in zip(SIX, npcs, strict=True):
            stage.act("MC", say, f"The east pump coughs brine, and @{npc.name} is watching. What do you do?")
            stage.act(part.name, say, "I climb the tank for a better look.")
            stage.pick(part.name, stage.roll(part.name, "read-a-situation", (4, 4)), 2, "The one on the tank.")
            stage.roll(part.name, "act-under-fire", (2, 4) if turn % 2 else (6, 4))
            stage.on_sheet(part.name, harm_actions.set_harm, 0 if stage[part.name].harm else 1)
        clock = stage.table.clocks.first()
        stage.act("MC", world_actions.turn_clock, clock, clock.filled % 2 + 1)
        stage.act("MC", world_actions.write, npcs[1], "impulse", f"to hoard, since day {stage.table.revision}")


def _repeat_the_evening(table, start, events):
    """Each copy is a session of its own."""
    span, evening = table.revision - start, table.events.filter(position__gt=start)
    copies = max(0, -(-(events - table.events.count()) // evening.count()) - 1)
    positions = span * POSITIONS_IN_A_REVISION
    copy_rows(Mention.objects.filter(event__in=evening), copies, ["event_id"])
    copy_rows(Recipient.objects.filter(event__in=evening), copies, ["event_id"])
    copy_rows(table.namings.all(), copies, ["event_id"], position=positions)
    copy_rows(Pick.objects.filter(roll__table=table), copies, ["roll_id"])
    copy_rows(table.rolls.all(), copies, ["event_id"], position=positions)
    copy_rows(evening, copies, ["cause_id"], position=span, revision=span)
    copy_rows(table.sessions.all(), copies, [], number=1, position=positions, first_revision=span, latest_turn=span)
    Table.objects.filter(id=table.id).update(revision=table.revision + span * copies)


def _add_players(stage, size):
    """Those beyond the first six share out copies of the six's characters. Everyone has Hx with everyone."""
    seats = [join_table(stage.table, f"Player {number}") for number in range(len(stage.seats), size.seats)]
    six = list(stage.table.characters.all())
    new_ids = [new_id() for _ in range(size.characters - len(six))]
    for number, character_id in enumerate(new_ids):
        like, seat = six[number % len(six)], seats[number % len(seats)]
        position = six[-1].position + number + 1
        copy_of(like, id=character_id, seat_id=seat.id, name=f"Drifter {number}", position=position).save()
        for row in (*like.items.all(), *like.trappings.all()):
            copy_of(row, character_id=character_id).save()
    everyone = [*(each.id for each in six), *new_ids]
    for own_id in everyone if new_ids else ():
        Character.objects.filter(id=own_id).update(hx={other: 1 for other in everyone if other != own_id})


def lay_each(sizes):
    return [lay(size) for size in sizes]
