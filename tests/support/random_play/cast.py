"""People, places and the ties between them."""

from functools import partial

from campaigns.messages import actions as message_actions
from campaigns.models import Gone, Place, Threat
from campaigns.world import actions as world_actions
from campaigns.world.cast import actions as cast_actions
from campaigns.world.cast import ordering
from campaigns.world.pages import actions as page_actions
from sheets.characters import actions as character_actions
from sheets.gear import actions as gear_actions
from sheets.hx import actions as hx_actions
from sheets.hx import linking
from sheets.npc_links import actions as link_actions
from sheets.npc_links.entries import SheetEntry
from sheets.ties import actions as tie_actions
from sheets.ties.queries import network_for
from sheets.ties.web import arranging


def peopling_the_world(turn):
    me, seat, name = turn.me, turn.seat, turn.one_of(["Rum", "Gin", "Ik"])
    yield seat, page_actions.add_to_world, turn.rng.choice([Threat, Place]), name
    yield seat, message_actions.say, f"Where is {name}?"
    yield seat, hx_actions.add_outsider, me, name
    for outsider_id, outsider in list(me.outsiders.items())[:1]:
        yield from [(seat, link_actions.join_cast, SheetEntry(me, None, outsider_id), outsider)] * 2
        yield seat, hx_actions.drop_outsider, me, outsider_id
        for other in me.table.characters.exclude(id=me.id)[:1]:
            yield seat, linking.link, me, outsider_id, other
            yield seat, linking.rule_out, me, outsider_id, other
    if "lieutenant" in turn.rules.trappings:
        yield seat, gear_actions.acquire, me, turn.rules.trappings["lieutenant"]
    for trapping in me.trappings.all()[:1]:
        yield seat, character_actions.write_on, me, trapping, "blanks.blank-0", "blank", f"{name}, a quiet man"
        entry = SheetEntry(me, trapping, "blank-0")
        for written in entry.unlinked_names():
            yield from [(seat, link_actions.join_cast, entry, written)] * 2
            yield from [(seat, link_actions.rename_from_sheet, link, written) for link in entry.links]
        yield seat, turn.rng.choice([gear_actions.discard, partial(gear_actions.give, to=turn.other)]), me, trapping
    if npc := turn.one_of(turn.table.threats.all()):
        if npc.revealed:
            yield seat, world_actions.write, npc, "description", f"Seen {turn.rng.randrange(99)} times"
        yield turn.mc, page_actions.locate, npc, turn.one_of(turn.table.places.all())
        yield turn.mc, page_actions.write_shared_notes, npc, f"Note {turn.rng.randrange(99)}"
        yield turn.mc, world_actions.write, npc, "name", name
        yield turn.mc, world_actions.reveal, npc, turn.on
        yield turn.mc, world_actions.discard, npc.place or npc


def running_the_cast(turn):
    yield turn.mc, world_actions.prepare, Threat, "Rat"
    if npc := turn.one_of(turn.table.threats.all()[:3]):
        yield turn.mc, world_actions.reveal, npc, turn.on
        yield turn.mc, cast_actions.enter_scene, npc
        yield turn.mc, cast_actions.leave_scene, npc
        yield turn.mc, cast_actions.clear_scene
        yield turn.mc, cast_actions.mark_gone, npc, turn.one_of(Gone)
        yield turn.mc, cast_actions.bring_back, npc
        pair = npc.id, turn.one_of(turn.table.threats.all()).id
        yield turn.mc, partial(ordering.move_in_the_mcs_list, after=turn.on), *pair
        yield turn.seat, partial(ordering.move_in_the_shared_list, after=turn.on), *pair


def tying(turn):
    yield turn.mc, world_actions.prepare, Threat, "Gravel"
    if threat := turn.one_of(turn.table.threats.all()):
        yield turn.mc, world_actions.reveal, threat, turn.on
        yield turn.mc, world_actions.discard, threat
    for seat in (turn.seat, turn.mc):
        yield seat, add_a_tie, turn
        yield from [(seat, change_a_tie, turn)] * 2
    yield turn.seat, drag_on_the_web, turn


def add_a_tie(change, turn):
    network = network_for(change.seat)
    ends = list(network.ends.values())
    if ends:
        source, target = turn.one_of(ends), turn.one_of(ends)
        secret = change.seat.is_mc and not turn.on
        tie_actions.add_tie(change, network, source, target, "knows", secret=secret, amount=turn.rng.randrange(3))


def change_a_tie(change, turn):
    network = network_for(change.seat)
    if not (seen := turn.one_of(network.ties)):
        return
    chance = turn.rng.random()
    if chance < 0.5 and network.may_settle(seen):
        tie_actions.settle(change, network, seen)
    elif chance < 0.9:
        secret = change.seat.is_mc and not turn.on
        tie_actions.edit_tie(change, seen, "fears", turn_around=turn.on, secret=secret, amount=turn.rng.randrange(3))
    else:
        tie_actions.remove_tie(change, seen)


def drag_on_the_web(change, turn):
    end = turn.one_of(network_for(change.seat).ends.values())
    if end and turn.on:
        arranging.move(change, end, turn.rng.randrange(1000), turn.rng.randrange(1000))
    else:
        arranging.lay_out_afresh(change)
