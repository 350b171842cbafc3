"""Building vehicles, and harm to them, with them and to buildings."""

import pytest

from tests.apocalypse.fights.test_dealing_harm import as_opened, blow, npc
from tests.apocalypse.fights.test_fights import own_form, previewed
from tests.second_edition.garage import fit, harm_on, npc_vehicle, rolls_v_harm, v_harm_offered, vehicle
from tests.support.group import Group, fresh, words_in


@pytest.fixture
def group(db):
    return Group("second-edition")


def driven_at(target, by, impact="direct", **more):
    driver = by.character
    massive = by.built.numbers["massive"]
    return blow(target, amount=0, impact=impact, massive=massive, attacker=driver.id, weapon_id=by.id, **more)


def test_example_26_a_direct_hit_on_a_person_ignores_their_armor(group):
    car = vehicle(group.ann, "Roadhog", massive=2)
    group.set(group.bo.character, armor=2)
    group.mc.does("deal-harm", **driven_at(group.bo.character, car))
    assert group.bo.character.harm == 5
    assert "+2 for Massive, ignoring 2-armor" in group.bo.page.text


def test_example_27_a_ram_harms_the_car_and_gives_the_truck_v_harm(group):
    truck, car = vehicle(group.ann, "Truck", massive=3), vehicle(group.bo, "Car", massive=2, armor=1)
    form = driven_at(car, truck, "ram")
    assert previewed(group, form) == ["Marrow’s Car: 3 harm", "Vesper’s Truck: v-harm 0"]
    assert "2-harm reaches Marrow, inside" in words_in(group.mc.get("preview-harm", **form))

    event = group.mc.does("deal-harm", **form)
    assert (harm_on(car), harm_on(truck), group.bo.character.harm) == (3, 0, 0)
    assert (v_harm_offered(group.ann), v_harm_offered(group.bo)) == ([0], [])
    assert rolls_v_harm(group.ann, 4, 4).target == group.bo.character

    group.mc.undoes(event)
    assert (harm_on(car), v_harm_offered(group.ann)) == (0, [])


def test_example_28_a_bike_deals_a_truck_only_v_harm(group):
    bike, truck = vehicle(group.ann, "Wasp", "bike"), vehicle(group.bo, "Truck", massive=3)
    group.mc.does("deal-harm", **driven_at(truck, bike))
    assert (harm_on(truck), v_harm_offered(group.bo)) == (0, [0])
    assert "so v-harm instead" in group.bo.page.text


def test_a_frame_and_the_same_option_twice(group):
    car = vehicle(group.ann, "Roadhog")
    fit(group.ann, car, "frame", "Medium")
    fit(group.ann, car, "options", "+2 speed")
    assert "speed 2 handling 0 Massive 2 0-armor" in words_in(group.ann.get("print-character", group.ann.character))
    assert "room for 2" in group.ann.is_refused("pick-feature", car, "options", place=1, on=1)
    fit(group.ann, car, "frame", "Bike")
    assert "Battle options: drop 1" in fresh(car).unfinished


def test_a_battle_vehicles_guns_are_weapons_and_its_ram_counts_only_for_itself(group):
    ann = group.ann
    tank, car = vehicle(ann, "Tank", "battle-vehicle", massive=2), vehicle(ann, "Car", massive=2)
    fit(ann, tank, "fittings", "50cal mg")
    fit(ann, tank, "fittings", "Ram or spikes")
    ann.gains("combat-driver")
    roll = ann.rolls("seize-by-force", 4, 4)
    gun = next(weapon for weapon in ann.character.sheet.weapons if "50cal" in weapon.name)
    for weapon, harm in ((gun, 5), (car, 6), (tank, 7)):
        ann.does("wield", roll, weapon=weapon)
        assert fresh(roll).blow.total == harm


@pytest.mark.parametrize(
    ("nature", "impact", "harm"), [(0, "glancing", 2), (2, "glancing", 1), (2, "direct", 5), (1, "glancing", 0)]
)
def test_each_cell_of_the_table(group, nature, impact, harm):
    target = npc(group, nature=nature, armor=1)
    group.mc.does("deal-harm", **blow(target, amount=0, impact=impact, massive=3))
    assert fresh(target).harm == harm


def test_a_glancing_hit_from_a_card_keeps_what_moves_add(group):
    ann, bo = group.ann, group.bo
    car = vehicle(ann, "Roadhog", massive=2)
    ann.gains("combat-driver")
    roll = ann.rolls("seize-by-force", 4, 4, target=bo.character)
    ann.does("wield", roll, weapon=car)
    bo.does("take-harm", bo.character, **own_form(bo, card=roll.id) | {"impact": "glancing"})
    assert bo.character.harm == 3
    assert "+1 Combat driver" in bo.page.text


def test_the_vehicle_that_was_the_weapon_takes_the_harm_in_return(group):
    car, enemy = vehicle(group.ann, "Roadhog", massive=1), npc(group, deals=2)
    roll = group.ann.rolls("seize-by-force", 4, 4)
    group.ann.does("wield", roll, weapon=car)
    group.mc.does("deal-harm", **as_opened(group, card=roll.id) | {"out-targets": [enemy.id]})
    assert (fresh(enemy).harm, harm_on(car), group.ann.character.harm) == (4, 2, 0)


def test_harm_adds_up_until_repaired_but_what_passes_inside_does_not(group):
    car = vehicle(group.ann, "Roadhog")
    inside = [f"{car.id}-{person.character.id}" for person in (group.ann, group.bo)]
    group.set(group.bo.character, armor=1)
    for _ in range(2):
        group.mc.does("deal-harm", **blow(car, amount=2, inside=inside))
    assert (harm_on(car), group.ann.character.harm, group.bo.character.harm) == (4, 2, 0)
    assert "Broken down" in words_in(group.ann.get("print-character", group.ann.character))
    assert "out of action" in group.ann.rolls("deal-with-bad-terrain", 4, 4).event.detail

    group.bo.is_refused("repair-vehicle", car)
    repair = group.ann.does("repair-vehicle", car)
    assert harm_on(car) == 0
    assert "nothing to repair" in group.ann.is_refused("repair-vehicle", car)
    group.ann.undoes(repair)
    assert harm_on(car) == 4


@pytest.mark.parametrize(("harm", "passes"), [(3, 0), (4, 2), (6, 2), (7, 4), (9, 6)])
def test_a_building_reads_each_blow_alone(group, harm, passes):
    shed = npc(group, "Shed", nature=2)
    group.mc.does("deal-harm", **blow(shed, amount=3))
    group.mc.does("deal-harm", **blow(shed, amount=harm, inside=f"{shed.id}-{group.ann.character.id}"))
    assert (fresh(shed).harm, group.ann.character.harm) == (harm, passes)
    assert "Shed" not in group.ann.page.text


def test_a_building_with_no_sheet_can_be_hit(group):
    form = {"out-targets": "structure", "out-amount": 0, "out-impact": "direct", "out-massive": 3}
    event = group.mc.does("deal-harm", **form, **{"out-scenery_armor": 1})
    assert (event.text, event.notes[0].partition(".")[0]) == ("suffers 5 harm", "Holed")


def test_the_mc_deals_v_harm_outright(group):
    car = vehicle(group.ann, "Roadhog", massive=3)
    group.mc.does("deal-harm", **blow(car, amount=1, harm_type="v"))
    assert rolls_v_harm(group.ann, 4, 4).total == 9


def test_ramming_an_npc_keeps_its_numbers_secret(group):
    car, truck = vehicle(group.ann, "Roadhog", massive=1), npc_vehicle(group, massive=4)
    group.mc.does("deal-harm", **driven_at(truck, car, "ram"))
    assert v_harm_offered(group.ann) == [3]
    assert "Massive 4" not in group.ann.page.text


def test_a_hidden_vehicle_stays_nameless_whether_it_rams_or_is_rammed(group):
    car, hidden = vehicle(group.ann, "Roadhog", massive=1), npc(group, "Ambush", nature=1, massive=2, handling=7)
    group.mc.does("deal-harm", **blow(car, amount=0, impact="ram", massive=2, attacker=hidden.id))
    group.mc.does("deal-harm", **driven_at(hidden, car, "ram"))
    assert (harm_on(car), fresh(hidden).harm, v_harm_offered(group.ann)) == (4, 2, [1])
    for secret in ("Ambush", "handling 7"):
        assert secret in group.mc.page.text
        assert secret not in group.ann.page.text


def test_an_npcs_vehicle_is_among_the_mcs_weapons(group):
    truck = npc_vehicle(group, massive=4, speed=1)
    assert "Dust Devil, as the weapon (Massive 4)" in words_in(group.mc.get("ask-deal-harm"))
    assert truck.figures.startswith("vehicle, speed 1, handling 0, Massive 4")


def test_daredevil_armors_a_gang_or_a_vehicle_too(group):
    car = vehicle(group.ann, "Roadhog")
    group.ann.gains("daredevil")
    group.ann.does("take-harm", group.ann.character, amount=2, taker=car, armor=0)
    group.mc.does("deal-harm", **blow(car, amount=2, armor=f"{car.id}-0"))
    assert harm_on(car) == 2


def test_collector_and_the_tank_bring_their_vehicles(group):
    group.ann.gains("collector", "my-other-car-is-a-tank")
    assert [each.plan.key for each in group.ann.character.trappings.all()] == ["vehicle", "vehicle", "battle-vehicle"]


def test_the_reference_prints_the_tables(group):
    page = words_in(group.ann.client.get("/rules/second-edition/"))
    assert "On a person: 3-harm ap, plus your Massive" in page
    assert "7 to 8: Unsound" in page
