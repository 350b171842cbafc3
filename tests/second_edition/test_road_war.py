"""The road-war moves, and the move that v-harm brings."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from lxml import html

from apocalypse.exports.tables import export_table, import_table
from campaigns.models import Threat
from tests.apocalypse.fights.test_dealing_harm import npc
from tests.second_edition.garage import fit, harm_on, npc_vehicle, rolls_v_harm, v_harm_offered, v_harm_offers, vehicle
from tests.support.drafts import OpenDraft
from tests.support.group import Group, fresh, words_in
from tests.support.recaps import told


@pytest.fixture
def group(db):
    return Group("second-edition")


@pytest.fixture
def truck(group):
    return vehicle(group.ann, "Truck", massive=3, speed=2)


@pytest.fixture
def car(group):
    return vehicle(group.bo, "Car", massive=1, handling=2)


def as_offered(person, key):
    dialog = html.fromstring(person.get("move", key, character=person.character.id).text)
    return dict(dialog.find(".//form").form_values())


def test_example_29_a_full_shoulder_deals_v_harm_2_and_combat_driver_adds_1(group, truck, car):
    group.ann.rolls("shoulder", 5, 5, other_vehicle=car)
    working = "Massive 3, less the better of the defender’s Massive 1 and handling 2, +1 for the move"
    assert f"v-harm 2 ({working})" in group.bo.page.text
    assert rolls_v_harm(group.bo, 1, 1).total == 2 + 2

    group.ann.gains("combat-driver")
    group.ann.rolls("shoulder", 5, 5, other_vehicle=car)
    assert rolls_v_harm(group.bo, 1, 1).total == 2 + 3


def test_the_defender_can_use_their_lower_number_by_raising_the_amount(group, truck, car):
    group.ann.rolls("shoulder", 4, 4, other_vehicle=car)
    form = as_offered(group.bo, "suffer-v-harm")
    assert (form["amount"], form["own_vehicle"]) == ("1", car.id)
    roll = group.bo.rolls("suffer-v-harm", 1, 1, amount=2)
    assert (roll.total, roll.target, v_harm_offers(group.bo)) == (4, group.ann.character, [])


def test_example_30_outdistance_adds_relative_speed(group, truck, car):
    group.set(group.ann.character, stats={"cool": 1})
    roll = group.ann.rolls("outdistance", 4, 3, other_vehicle=car)
    assert (roll.total, roll.band) == (10, "full")
    assert "+2 relative speed (2 against 0)" in group.bo.page.text


def test_example_31_boarding_from_the_ground_takes_off_its_speed(group, truck):
    group.set(group.bo.character, stats={"cool": 1})
    roll = group.bo.rolls("board-a-moving-vehicle", 4, 4, own_vehicle="foot", other_vehicle=truck)
    assert (roll.total, roll.band) == (7, "partial")


def test_the_gap_is_never_a_bonus_and_a_platform_serves_whoever_leaves_from_it(group, car):
    rig = vehicle(group.ann, "Rig", "battle-vehicle", speed=2)
    fit(group.ann, rig, "fittings", "Boarding platform or harness")
    for person in (group.ann, group.bo):
        assert person.rolls("board-a-moving-vehicle", 4, 4, own_vehicle=rig, other_vehicle=car).total == 8 - 2 + 1
    assert group.ann.rolls("board-a-moving-vehicle", 4, 4, own_vehicle="foot", other_vehicle=car).total == 8


def test_the_pursuer_picks_on_a_miss_and_the_harm_lands_on_the_right_vehicle(group, truck, car):
    roll = group.ann.rolls("outdistance", 1, 1, other_vehicle=car)
    assert "“You” is the one who flees. The other driver picks 1" in words_in(group.bo.get("play"))
    group.ann.is_refused("pick", roll, choice=0, place=0)
    group.bo.picks(roll, "They catch you")
    assert (harm_on(truck), harm_on(car)) == (0, 1)
    group.bo.does("unpick", roll.picks.get())
    group.bo.picks(roll, "You get clear")
    assert (harm_on(truck), harm_on(car)) == (1, 0)


def test_another_band_or_an_undo_takes_the_harm_back(group, truck, car):
    roll = group.ann.rolls("overtake", 3, 3, other_vehicle=car)
    group.ann.picks(roll, "You draw level")
    amendment = group.mc.does("amend", roll, amount=2)
    assert harm_on(truck) == 0
    group.mc.undoes(amendment)
    assert harm_on(truck) == 1
    group.mc.undoes(roll.event)
    assert harm_on(truck) == 0


def test_an_npcs_vehicle_is_harmed_with_its_numbers_kept_secret(group, truck):
    devil = npc_vehicle(group, speed=5, armor=3, handling=7)
    roll = group.ann.rolls("overtake", 5, 5, other_vehicle=devil)
    assert roll.total == 7
    group.ann.picks(roll, "They get away")
    group.ann.rolls("shoulder", 4, 4, other_vehicle=devil)
    assert fresh(devil).harm == 1
    dialog = words_in(group.ann.get("card", roll))
    for secret in ("3-armor", "Dented", "handling 7"):
        assert secret in group.mc.page.text
        assert secret not in group.ann.page.text + dialog
    assert "against 5" not in group.ann.page.text
    assert "speed 5" not in dialog


def test_a_hidden_vehicle_is_neither_offered_nor_accepted(group, truck):
    hidden = npc(group, "Ambush", nature=1)
    assert "Ambush" not in group.ann.get("move", "overtake", character=group.ann.character.id).text
    assert "no longer at the table" in group.ann.is_refused(
        "roll", group.ann.character, "overtake", other_vehicle=hidden
    )


def test_one_vehicle_cannot_be_both(group, truck):
    assert "both" in group.ann.is_refused("roll", group.ann.character, "shoulder", other_vehicle=truck)


def test_typed_numbers_count_and_the_form_remembers_both_vehicles(group, truck):
    bike = vehicle(group.ann, "Wasp", "bike", speed=1)
    assert group.ann.rolls("overtake", 4, 4, own_vehicle=bike, other_vehicle="unlisted", other_speed=3).total == 6
    form = as_offered(group.ann, "outdistance")
    assert (form["own_vehicle"], form["other_vehicle"], form["other_speed"]) == (bike.id, "unlisted", "3")


def test_bad_terrain_is_one_tap_and_its_harm_can_be_set_afterwards(group, car):
    roll = group.bo.rolls("deal-with-bad-terrain", 3, 3)
    group.bo.picks(roll, "You force it")
    assert (roll.total, harm_on(car)) == (8, 1)
    group.mc.does("name-vehicles", roll, terrain=3)
    assert harm_on(car) == 3


def test_naming_other_vehicles_moves_the_total_and_the_harm(group, truck, car):
    devil = npc_vehicle(group, speed=1)
    roll = group.ann.rolls("overtake", 3, 3, other_vehicle=car)
    group.ann.picks(roll, "They get away")
    group.bo.is_refused("name-vehicles", roll, other_vehicle=devil)
    renaming = group.ann.does("name-vehicles", roll, other_vehicle=devil)
    assert (fresh(roll).total, fresh(roll).target, harm_on(car), fresh(devil).harm) == (7, None, 0, 1)
    assert group.ann.does("name-vehicles", roll, other_vehicle=devil) is None
    group.ann.undoes(renaming)
    assert (fresh(roll).total, harm_on(car), fresh(devil).harm) == (8, 1, 0)


def test_naming_the_same_vehicles_takes_up_an_npcs_corrected_massive(group, truck):
    devil = npc_vehicle(group, massive=1)
    roll = group.ann.rolls("shoulder", 1, 1, other_vehicle=devil)
    assert group.mc.does("name-vehicles", roll, other_vehicle=devil) is None
    group.pages = []
    Threat.objects.filter(id=devil.id).update(massive=5)
    group.mc.does("name-vehicles", roll, other_vehicle=devil)
    assert v_harm_offered(group.ann) == [5 - 3]


def test_a_borrower_is_the_driver_until_the_owner_drives_again(group, truck, car):
    cy = group.seat("Cy", "Okra")
    cy.rolls("deal-with-bad-terrain", 5, 5, own_vehicle=car)
    assert group.ann.rolls("shoulder", 4, 4, other_vehicle=car).target == cy.character
    assert (v_harm_offered(cy), v_harm_offered(group.bo)) == ([1], [])
    group.bo.rolls("deal-with-bad-terrain", 5, 5)
    assert group.ann.rolls("shoulder", 4, 4, other_vehicle=car).target == group.bo.character


def test_the_attacker_picks_and_the_harm_lands_on_the_vehicle_that_was_hit(group, truck, car):
    spare = vehicle(group.bo, "Spare")
    group.ann.rolls("shoulder", 4, 4, other_vehicle=spare)
    roll = rolls_v_harm(group.bo, 5, 5)
    group.bo.is_refused("pick", roll, choice=0, place=0)
    group.ann.picks(roll, "two setbacks")
    group.ann.picks(roll, "1-harm ap", choice=1)
    assert (harm_on(truck), harm_on(car), harm_on(spare)) == (0, 0, 1)


def test_a_missed_shoulder_is_the_rollers_v_harm_and_combat_driver_eases_it(group, car):
    group.bo.gains("combat-driver")
    group.bo.rolls("shoulder", 1, 1, other_vehicle="unlisted", other_massive=5)
    roll = rolls_v_harm(group.bo, 3, 3)
    assert (roll.total, roll.target) == (6 + 3 - 1, None)
    group.mc.picks(roll, "yield ground")


def test_another_band_moves_the_v_harm_and_says_so_if_it_was_rolled(group, truck, car):
    roll = group.ann.rolls("shoulder", 3, 3, other_vehicle=car)
    assert (v_harm_offered(group.ann), v_harm_offered(group.bo)) == ([0], [])
    group.mc.does("amend", roll, amount=1)
    assert (v_harm_offered(group.ann), v_harm_offered(group.bo), fresh(roll).warnings) == ([], [1], [])
    rolls_v_harm(group.bo, 1, 1)
    group.mc.does("amend", roll, amount=3)
    assert "takes v-harm 1" in fresh(roll).warnings[0]


def test_undoing_a_shoulder_takes_the_v_harm_roll_and_its_harm_along(group, truck, car):
    shoulder = group.ann.rolls("shoulder", 4, 4, other_vehicle=car)
    roll = rolls_v_harm(group.bo, 3, 3)
    group.ann.picks(roll, "1-harm ap")
    group.mc.undoes(shoulder.event)
    assert (harm_on(car), v_harm_offers(group.bo)) == (0, [])
    assert fresh(roll).event.undone_by


def test_a_pick_for_a_vehicle_since_discarded_is_left_to_the_mc(group, truck, car):
    roll = group.ann.rolls("overtake", 3, 3, other_vehicle=car)
    group.bo.does("discard", car)
    group.ann.picks(roll, "They get away")
    assert "The MC keeps count" in group.ann.page.text


def test_a_bare_roll_of_cool_becomes_a_chase(group, truck, car):
    roll = group.ann.rolls("cool", 4, 4)
    group.ann.does("become-move", roll, "outdistance", other_vehicle=car)
    assert (fresh(roll).total, fresh(roll).target) == (10, group.bo.character)


SIDESWIPE = b"""
[moves.sideswipe]
name = "Sideswipe"
stat = "hard"
vehicles = "both"
vehicles_add = "massive"
full.text = "Metal screams."
full.effects = [{ kind = "vehicle_harm", amount = 2, vehicle = "other" }, { kind = "v_harm", vehicle = "own" }]
"""


def test_a_custom_move_has_the_same_vocabulary_and_keeps_it_through_the_editor(group, truck, car):
    group.mc.does("import-homebrew", file=SimpleUploadedFile("moves.toml", SIDESWIPE))
    move = next(move for move in group.table.rules.moves.values() if move.is_custom)
    group.mc.does("write-homebrew", "moves", value=move.key)
    group.pages = []
    OpenDraft(group).confirm(group.mc)
    assert group.table.rules.moves[move.key].full == move.full
    assert group.ann.rolls(move.key, 4, 3, other_vehicle=car).total == 10
    assert (harm_on(car), v_harm_offered(group.ann)) == (2, [0])


def test_a_custom_move_that_harms_another_vehicle_must_name_one(group):
    file = SimpleUploadedFile("moves.toml", SIDESWIPE.replace(b'"both"', b'"own"'))
    assert "must be “both”" in group.mc.is_refused("import-homebrew", file=file)


def test_a_chase_survives_a_download(group, truck):
    group.ann.rolls("shoulder", 1, 1, other_vehicle=npc_vehicle(group))
    copy = import_table(export_table(group.table_id)).table
    named = copy.rolls.get().named_vehicles
    driver = copy.characters.get(name="Vesper")
    assert (named.own.id, named.other.id) == (driver.trappings.get().id, copy.threats.get().id)
    assert driver.prompts.get().grants["vehicle"] == named.own.id


def test_the_recap_counts_a_chases_harm_under_the_vehicles_owner(group, truck, car):
    group.mc.does("start-session")
    group.ann.picks(group.ann.rolls("overtake", 3, 3, other_vehicle=car), "They get away")
    (line,) = told(group)["Marrow: Harm"]
    assert "suffers 1 harm" in line


def test_new_harm_on_an_earlier_card_goes_by_the_vehicles_present_name(group, truck, car):
    card = group.ann.rolls("overtake", 3, 3, other_vehicle=car)
    group.ann.does("write-trapping", truck, "name", text="Warpig")
    group.ann.picks(card, "You draw level")
    assert "Vesper’s Warpig suffers 1 harm" in group.bo.page.text


@pytest.mark.parametrize(("hidden", "name"), [(False, "Hearse"), (True, "Dust Devil")])
def test_an_npc_vehicles_new_name_is_used_unless_it_is_secret(group, truck, hidden, name):
    quarry = npc_vehicle(group, "Dust Devil")
    card = group.ann.rolls("overtake", 3, 3, other_vehicle=quarry)
    if hidden:
        group.mc.does("reveal", "threat", quarry, on="")
    group.mc.does("write-prep", "threat", quarry, "name", text="Hearse")
    group.ann.picks(card, "They get away")
    assert f"{name} is hit for 1-harm ap" in group.bo.page.text
