"""A seeded property test: one blow gives one answer, whoever deals it and from whichever screen."""

import random

import pytest

from apocalypse.fights.ranks import PLACES
from sheets.models import Bonus, Character, LostSword, Prompt, Trapping
from tests.apocalypse.fights.test_dealing_harm import as_opened, blow, npc
from tests.apocalypse.fights.test_fights import own_form, previewed
from tests.second_edition.garage import fit, vehicle
from tests.support.group import Group, fresh
from tests.support.secrets_fixture import rolled_back

pytestmark = pytest.mark.slow

FIGHTS = {"burned-over": "do-battle", "first-edition": "seize-by-force", "second-edition": "seize-by-force"}
CASES = 12


def arrange(group, rng, person):
    """Gives them armor, harm, a weapon, and perhaps a machine."""
    rules, character = group.table.rules, person.character
    Character.objects.filter(id=character.id).update(armor=rng.randint(0, 2), harm=rng.randint(0, 4))
    person.gains(rng.choice([key for key, gear in rules.gear.items() if gear.harm and gear.harm_type == "harm"]))
    if rules.lost_swords and rng.random() < 0.3:
        person.gains("hold-your-own")
    if rules.lost_swords and rng.random() < 0.3:
        systems = rng.sample(list(rules.lost_swords.systems), 4)
        LostSword.objects.create(
            table=group.table, pilot=character, building=False, in_cockpit=True, systems=systems, salvos=2
        )
    arrange_for_battle(group, rng, person)


def arrange_for_battle(group, rng, person):
    """Perhaps makes them a gang in battle, gives them one to lead, or has an ally give them aid."""
    if not group.table.rules.harm_rules.size_is_armor:
        return
    person.gains(*rng.choice([(), ("not-to-be-fucked-with",), ("gang",)]))
    if rng.random() < 0.6:
        lookout = group.seat(f"Lookout {rng.random()}", "Tinder")
        card = lookout.rolls("keep-an-eye-out", 6, 6)
        for place in rng.sample([0, 2, 3], 2):
            lookout.does("pick", card, choice=0, place=place, ally=person.character)


def fight(group, rng, person, **answers):
    roll = person.rolls(FIGHTS[group.table.edition], 5, 5, **answers)
    for place in rng.sample(range(4), rng.randint(0, 3)):
        if not roll.picks.filter(place=place, foregone=True).exists():  # an ally's extra pick can tick them all
            person.does("pick", roll, choice=0, place=place)
    return roll


def state():
    characters = Character.objects.values_list("harm", "fate", "hx", "xp")
    lost_swords = LostSword.objects.order_by("pilot__name").values_list("damage", "shut_down", "salvos")
    gangs = Trapping.objects.values_list("counters")
    aid_left = Bonus.objects.values_list("character", "aid")
    moves_offered = Prompt.objects.values_list("character", "move", "grants")
    return [list(rows) for rows in (characters, lost_swords, gangs, aid_left, moves_offered)]


def after(way, *arguments, **data):
    with rolled_back():
        event = way.does(*arguments, **data)
        return event.text, state()


@pytest.fixture(params=FIGHTS)
def table(request, db):
    group = Group(request.param)
    group.pages = []
    return group


def test_a_cards_blow_is_the_same_taken_or_dealt(table):
    rng, ann, bo, mc = random.Random(1), table.ann, table.bo, table.mc
    for _ in range(CASES):
        with rolled_back():
            for person in (ann, bo):
                arrange(table, rng, person)
            if rng.random() < 0.5:
                fight(table, rng, bo)
            roll = fight(table, rng, ann, target=bo.character)
            form = as_opened(table, card=roll.id) | {"back-left_out": "on"}

            dealt = after(mc, "deal-harm", **form)
            assert after(bo, "take-harm", bo.character, **own_form(bo, card=roll.id)) == dealt
            (line,) = previewed(table, form)
            assert line.partition(": ")[2] in dealt[0]


def test_a_return_blow_is_the_same_by_all_four_ways(table):
    rng, ann, mc = random.Random(2), table.ann, table.mc
    for case in range(CASES):
        with rolled_back():
            arrange(table, rng, ann)
            amount, size = rng.randint(1, 5), rng.randint(0, 3)
            enemy, roll = npc(table, f"Enemy {case}", deals=amount, size=size), fight(table, rng, ann)
            typed = {"amount": amount, "their_size": size}
            from_the_card = as_opened(table, card=roll.id) | {"out-targets": [enemy.id], "out-left_out": "on"}

            answers = [
                after(mc, "deal-harm", **from_the_card),
                after(mc, "deal-harm", **blow(ann.character, amount=amount, size=size)),
                after(ann, "take-harm", ann.character, **own_form(ann) | typed),
                after(ann, "take-harm", ann.character, **own_form(ann, answers=roll.id) | typed),
            ]
            assert answers[1:] == answers[:1] * 3
            assert answers[0][0].removeprefix("suffers ").partition(",")[0] in previewed(table, from_the_card)[0]


def test_size_as_armor_and_an_opponents_pick_are_the_same_by_every_way(db):
    table = Group("second-edition")
    table.pages = []
    rng, ann, mc = random.Random(3), table.ann, table.mc
    for case in range(CASES):
        with rolled_back():
            arrange(table, rng, ann)
            amount, size, ap = rng.randint(1, 5), rng.randint(0, 3), rng.choice(["", "on"])
            enemy = npc(table, f"Enemy {case}", deals=amount, size=size)
            roll = ann.rolls("single-combat", rng.choice([1, 5]), 5)
            if roll.band == "miss":
                mc.does("pick", roll, choice=1, place=rng.randint(0, 1))
            taker, place = ann.character.trappings.first() or ann.character, rng.choice(list(PLACES))
            if taker != ann.character:
                ann.does("wield", roll, weapon=taker.id)
            member = f"{taker.id}-{ann.character.id}"
            typed = {"amount": amount, "their_size": size, "ap": ap, "taker": taker.id, "place": place}
            from_the_card = as_opened(table, card=roll.id) | {"out-targets": [enemy.id], "out-left_out": "on"}

            answers = [
                after(mc, "deal-harm", **from_the_card | {"back-ap": ap, f"back-{place}": member}),
                after(mc, "deal-harm", **blow(taker, amount=amount, size=size, ap=ap, **{place: member})),
                after(ann, "take-harm", ann.character, **own_form(ann) | typed),
                after(ann, "take-harm", ann.character, **own_form(ann, answers=roll.id) | typed),
            ]
            assert answers[1:] == answers[:1] * 3


@pytest.fixture
def road(db):
    group = Group("second-edition")
    group.pages = []
    return group


def any_vehicle(rng, person):
    numbers = {name: rng.randint(0, 3) for name in ("massive", "handling", "armor")}
    made = vehicle(person, "Rig", "battle-vehicle", **numbers)
    if rng.random() < 0.5:
        fit(person, made, "fittings", "Ram or spikes")
    if rng.random() < 0.5 and "combat-driver" not in person.character.moves:
        person.gains("combat-driver")
    return made


def after_on_the_road(way, *arguments, **data):
    with rolled_back():
        event = way.does(*arguments, **data)
        offers = Prompt.objects.order_by("character__name", "move").values_list("character__name", "move", "grants")
        return event.text, state(), list(Trapping.objects.values_list("counters")), list(offers)


def test_a_vehicles_blow_is_the_same_taken_dealt_from_its_card_or_typed(road):
    rng, ann, bo, mc = random.Random(3), road.ann, road.bo, road.mc
    for case in range(CASES):
        with rolled_back():
            arrange(road, rng, bo)
            own, theirs = any_vehicle(rng, ann), any_vehicle(rng, bo)
            target, impact = (theirs, bo.character)[case % 2], ("glancing", "direct", "ram")[case % 3]
            roll = fight_with(own, rng, ann, target)
            from_the_card = as_opened(road, card=roll.id) | {"out-impact": impact, "back-left_out": "on"}
            numbers = {"massive": roll.blow.massive, "added": roll.blow.added}
            typed = blow(target, amount=0, impact=impact, attacker=ann.character.id, weapon_id=own.id, **numbers)

            answers = [
                after_on_the_road(mc, "deal-harm", **from_the_card),
                after_on_the_road(mc, "deal-harm", **typed),
                after_on_the_road(bo, "take-harm", bo.character, **own_form(bo, card=roll.id) | {"impact": impact}),
            ]
            assert answers[1:] == answers[:1] * 2
            assert previewed(road, from_the_card)[0].partition(": ")[2] in answers[0][0]


def fight_with(weapon, rng, person, target):
    roll = person.rolls("seize-by-force", 5, 5, target=target)
    person.does("wield", roll, weapon=weapon)
    for place in rng.sample(range(4), rng.randint(0, 3)):
        person.does("pick", roll, choice=0, place=place)
    return fresh(roll)


def test_harm_to_a_vehicle_is_the_same_from_a_pick_taken_or_dealt(road):
    rng, ann, mc = random.Random(4), road.ann, road.mc
    for _ in range(CASES):
        with rolled_back():
            own, amount = any_vehicle(rng, ann), rng.randint(1, 6)
            mc.does("deal-harm", **blow(own, amount=rng.randint(0, 2), ap="on"))
            roll = ann.rolls("deal-with-bad-terrain", 1, 1, terrain=amount)
            answers = [
                after_on_the_road(mc, "pick", roll, choice=0, place=1)[1:],
                after_on_the_road(mc, "deal-harm", **blow(own, amount=amount))[1:],
                after_on_the_road(ann, "take-harm", ann.character, amount=amount, taker=own)[1:],
            ]
            assert answers[1:] == answers[:1] * 2
