"""Fighting with another player's vehicle, and ramming with one that nobody named."""

import pytest

from tests.apocalypse.fights.test_dealing_harm import as_opened, blow, npc
from tests.apocalypse.fights.test_fights import own_form
from tests.second_edition.garage import fit, harm_on, v_harm_offered, v_harm_offers, vehicle
from tests.support.group import Group, fresh, words_in


@pytest.fixture
def group(db):
    return Group("second-edition")


@pytest.fixture
def rig(group):
    made = vehicle(group.bo, "Rig", "battle-vehicle", massive=2)
    fit(group.bo, made, "fittings", "Ram or spikes")
    return made


@pytest.fixture
def card(group, rig):
    """Vesper seizes by force in Marrow's rig, and picks taking 1 less harm."""
    roll = group.ann.rolls("seize-by-force", 4, 4)
    group.ann.does("wield", roll, weapon=rig)
    group.ann.picks(roll, "1 less harm")
    return fresh(roll)


def test_its_ram_counts_with_the_drivers_moves_and_not_the_owners(group, rig, card):
    assert "Marrow’s Rig (5-harm)" in words_in(group.ann.get("card", card))
    group.bo.gains("combat-driver")
    assert group.ann.rolls("seize-by-force", 4, 4).blow.total == 3 + 2 + 1
    group.ann.gains("combat-driver")
    assert group.ann.rolls("seize-by-force", 4, 4).blow.total == 3 + 2 + 1 + 1


@pytest.mark.parametrize("way", ["from the card", "typed by the MC", "taken", "taken from the card"])
def test_it_takes_the_harm_in_return_once_less_the_drivers_pick(group, rig, card, way):
    ann, mc = group.ann, group.mc
    if way == "from the card":
        mc.does("deal-harm", **as_opened(group, card=card.id) | {"out-targets": [npc(group, deals=3).id]})
    elif way == "typed by the MC":
        mc.does("deal-harm", **blow(rig, amount=3))
    elif way == "taken":
        ann.does("take-harm", ann.character, amount=3, taker=rig)
    else:
        ann.does("take-harm", ann.character, **own_form(ann, answers=card.id) | {"amount": 3})
    assert (harm_on(rig), ann.character.harm, fresh(card).harm_returned) == (2, 0, True)


def test_the_driver_rolls_for_its_ram_and_their_daredevil_armors_it(group, rig, card):
    group.ann.gains("daredevil")
    rammed = {"out-targets": [npc(group).id], "out-impact": "ram", "back-left_out": "on"}
    group.mc.does("deal-harm", **as_opened(group, card=card.id) | rammed)
    assert (v_harm_offered(group.ann), v_harm_offered(group.bo)) == ([0], [])
    group.mc.does("deal-harm", **blow(rig, amount=4, armor=f"{rig.id}-0"))
    assert harm_on(rig) == 4 - 1 - 1


def test_it_is_their_weapon_until_the_owner_drives_it(group, rig, card):
    assert group.ann.rolls("deal-with-bad-terrain", 5, 5).named_vehicles.own.id == rig.id
    group.bo.rolls("deal-with-bad-terrain", 5, 5)
    assert group.ann.rolls("seize-by-force", 4, 4).weapon.id != rig.id


def test_its_driver_answers_a_card_that_is_aimed_at_it_even_the_owners(group, rig, card):
    ann = group.ann
    ann.is_refused("roll", ann.character, "seize-by-force", target=rig)
    group.bo.gains("magnum")
    shot = group.bo.rolls("seize-by-force", 4, 4, target=rig)
    assert shot.target == ann.character
    ann.does("take-harm", ann.character, **own_form(ann, card=shot.id))
    assert harm_on(rig) == 3 - 1


def test_only_someone_who_has_driven_it_takes_harm_for_it(group, rig):
    assert "no longer theirs" in group.ann.is_refused("take-harm", group.ann.character, amount=3, taker=rig)


def test_the_return_blow_falls_on_the_roller_once_it_is_discarded(group, rig, card):
    group.bo.does("discard", rig)
    assert own_form(group.ann, answers=card.id).get("taker", group.ann.character.id) == group.ann.character.id


def test_other_editions_lend_no_vehicles(db):
    group = Group("first-edition")
    car = vehicle(group.bo, "Car", "car")
    assert "no such weapon" in group.ann.is_refused("wield", group.ann.rolls("seize-by-force", 4, 4), weapon=car)


@pytest.mark.parametrize("is_taken", [True, False])
def test_a_typed_ram_jolts_the_rammers_vehicle_too(group, rig, is_taken):
    buggy = vehicle(group.ann, "Buggy", massive=1)
    numbers = {"amount": 0, "impact": "ram", "massive": 1, "attacker": group.ann.character.id}
    if is_taken:
        group.bo.does("take-harm", group.bo.character, taker=rig, **numbers)
    else:
        group.mc.does("deal-harm", **blow(rig, **numbers))
    (offer,) = v_harm_offers(group.ann)
    assert (harm_on(rig), offer.grants["harm"], offer.grants["vehicle"]) == (2, 1, buggy.id)


def test_whoever_is_rammed_sees_the_rammers_v_harm_before_taking_it(group):
    bike, truck = vehicle(group.ann, "Wasp", massive=0), vehicle(group.bo, "Hog", massive=3)
    card = group.ann.rolls("seize-by-force", 4, 4, target=truck)
    group.ann.does("wield", card, weapon=bike)
    form = own_form(group.bo, card=card.id)
    assert "Wasp: v-harm" not in words_in(group.bo.get("ask-harm", group.bo.character, **form))
    rammed = group.bo.get("ask-harm", group.bo.character, **form | {"impact": "ram"})
    assert "Vesper’s Wasp: v-harm 3" in words_in(rammed)
