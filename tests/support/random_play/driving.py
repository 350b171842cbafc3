"""Chases, ramming and repairs, in an edition with tables for vehicles."""

from apocalypse.fights.aiming import work_out
from apocalypse.fights.aims import Aim
from apocalypse.fights.attacks import Attack
from apocalypse.fights.dealing import deal
from moves.rules.driving import NamedVehicles
from moves.rules.harm import Blow
from sheets.gear import actions as gear_actions
from sheets.rolls.actions import amendments, making, picks
from sheets.rolls.actions.answers import Answers
from sheets.vehicles import amending, harm, queries
from sheets.vehicles.v_harm_offers import likely_vehicles


def driving(turn):
    me, seat = turn.me, turn.seat
    own = turn.one_of(trapping for trapping in me.trappings.all() if queries.is_vehicle(trapping))
    if own is None:
        yield seat, gear_actions.acquire, me, turn.rules.trappings["vehicle"]
        return
    others = [vehicle for vehicle in queries.known_vehicles(me).values() if vehicle.id != own.id]
    other = turn.one_of(others) or queries.UNLISTED_OTHER

    def named_for(move):
        return NamedVehicles(
            queries.as_vehicle(own), other if move.vehicles == "both" else None, turn.rng.randint(1, 3)
        )

    for key in ("shoulder", turn.rng.choice(["outdistance", "overtake", "deal-with-bad-terrain"])):
        move = turn.rules.moves[key]
        yield seat, making.make_move, me, move, turn.dice, Answers(vehicles=named_for(move))
    for offer in me.prompts.filter(move="suffer-v-harm", done=False)[:2]:
        move = turn.rules.moves[offer.move]
        answers = Answers(amount=offer.grants["harm"], vehicles=likely_vehicles(me, move, offer.id), prompt_id=offer.id)
        yield seat, making.make_move, me, move, turn.dice, answers
    yield seat, harm.repair, me, own
    if rammed := queries.row_of(turn.table, other.id):
        yield turn.mc, deal, work_out([Aim(Attack(Blow(0, impact="ram"), me, own.id), rammed, inside=[turn.other])])

    for card in me.rolls.filter(event__undone_by="", vehicles__isnull=False).reverse()[:1]:
        yield from [(turn.mc, picks.pick, card, 0, turn.rng.randrange(3))] * 3
        for pick in card.picks.all()[:1]:
            yield turn.mc, picks.unpick, card, pick
        yield turn.mc, amendments.add_modifier, me, card, turn.rng.choice([-3, 3])
        yield seat, amending.name_vehicles, me, card, named_for(card.move)
