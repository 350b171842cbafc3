"""The second edition's harm clock, life becoming untenable, and the angel kit."""

import re

import pytest

from campaigns.models import Threat
from moves.rules.dice import Band
from sheets.models import Fate, Trapping
from tests.apocalypse.fights.test_dealing_harm import blow
from tests.support.coherence import faults_in
from tests.support.group import Group, fresh, words_in


@pytest.fixture
def group(db):
    """Ann has a full kit."""
    group = Group("second-edition")
    group.ann.gains("angel-kit")
    yield group
    assert faults_in(group.table_id) == []


def stock(group):
    return group.ann.character.trappings.get().counters["stock"]


def leave_stock(group, amount):
    Trapping.objects.update(counters={"stock": amount})
    group.open_pages()


def hurt(group, amount):
    return group.bo.does("take-harm", group.bo.character, amount=amount)


def treats(group, key, *dice, **answers):
    return group.ann.rolls(key, *dice, target=group.bo.character, **answers)


def healers_hx(group):
    return group.ann.character.hx_with(group.bo.character.id)


def test_example_22_nine_oclock_does_not_worsen(group):
    hurt(group, 2)
    hurt(group, 1)
    assert (group.bo.character.harm, group.bo.character.in_danger) == (3, False)
    assert "Gets no better or worse by itself" in group.bo.page.text
    group.mc.is_refused("worsen", group.bo.character)
    group.mc.is_refused("rest", group.bo.character)


def test_ten_oclock_worsens_and_offers_no_debility(group):
    hurt(group, 4)
    assert not group.bo.character.may_take_debility
    group.mc.does("worsen", group.bo.character)
    assert group.bo.character.harm == 5


def test_example_23_coming_back_weirder_at_nine_oclock(group):
    group.set(group.bo.character, harm=4, stats={"weird": 2})
    hurt(group, 3)
    assert (group.bo.character.harm, group.bo.character.fate) == (6, Fate.IN_PLAY)
    group.bo.decides("Come back with +1 Weird")
    marrow = group.bo.character
    assert (marrow.stats["weird"], marrow.harm, marrow.stabilized) == (3, 3, True)


def test_each_box_serves_once_and_weird_stops_at_three(group):
    group.set(group.bo.character, stats={"weird": 3})
    hurt(group, 6)
    group.bo.decides("Come back with +1 Weird")
    assert group.bo.character.stats["weird"] == 3
    hurt(group, 3)
    assert "already used" in group.bo.is_refused("decide", group.bo.character.decisions.get(), place=1, on=1)
    group.bo.decides("Die")
    assert group.bo.character.fate == Fate.DEAD


def test_example_32_stabilizing_someone_at_eleven(group):
    hurt(group, 5)
    roll = treats(group, "stabilize", 3, 3, amount=2)
    assert (roll.total, roll.outcome, roll.awaiting) == (8, Band.PARTIAL, [{"by": "roller", "text": "Pick 1"}])
    assert (group.bo.character.harm, group.bo.character.stabilized) == (2, True)
    assert (stock(group), healers_hx(group)) == (4, 3)


@pytest.mark.parametrize(("spent", "left"), [(0, 4), (2, 3)])
def test_stock_comes_back_only_if_some_was_spent(group, spent, left):
    leave_stock(group, 4)
    hurt(group, 3)
    roll = treats(group, "stabilize", 5, 5, amount=spent)
    group.ann.picks(roll, "stock back")
    group.ann.picks(roll, "mark XP")
    assert (stock(group), group.ann.character.xp) == (left, 1)


def test_a_missed_stabilize_can_make_life_untenable_until_help_comes(group):
    hurt(group, 5)
    roll = treats(group, "stabilize", 3, 3, amount=0)
    assert (group.bo.character.harm, group.bo.character.decisions.count()) == (6, 1)
    group.seat("Cy", "Dune").steps_in(roll, "help", 4, 4)
    assert (group.bo.character.harm, group.bo.character.decisions.count()) == (2, 0)


def test_speeding_recovery_costs_stock_only_if_the_patient_accepts(group):
    hurt(group, 2)
    roll = treats(group, "speed-recovery")
    group.bo.picks(roll, "Decline")
    assert (stock(group), fresh(roll).allowed) == (6, [1, 0])
    group.bo.does("unpick", roll.picks.get())
    group.bo.picks(roll, "Accept")
    assert (stock(group), group.bo.character.harm) == (5, 2)
    group.mc.picks(roll, "mended", choice=1)
    assert (group.bo.character.harm, healers_hx(group)) == (0, 2)


def test_reviving_settles_the_patients_question_and_the_healer_picks(group):
    hurt(group, 6)
    question = group.bo.character.decisions.get()
    roll = treats(group, "revive")
    assert (stock(group), group.bo.character.harm, group.bo.character.stabilized) == (4, 3, True)
    assert healers_hx(group) == 3
    assert "settled meanwhile" in group.bo.is_refused("decide", question, place=0, on=1)
    group.bo.is_refused("pick", roll, choice=0, place=0)
    group.ann.picks(roll, "−1 Hard")
    assert (group.bo.character.stats["hard"], group.bo.character.midnight_boxes) == (-1, {"hard": True})
    assert group.ann.character.stats["hard"] == 0

    group.ann.undoes(roll)
    marrow = group.bo.character
    assert (stock(group), marrow.harm, marrow.midnight_boxes, marrow.decisions.count()) == (6, 6, {}, 1)


def test_a_healer_is_offered_neither_a_used_box_nor_death(group):
    group.set(group.bo.character, midnight_boxes={"hard": True, "weird": True})
    hurt(group, 6)
    roll = treats(group, "revive")
    assert [option.mark for option in roll.move.lists["options"]] == ["ways_back", "", "", ""]
    group.ann.picks(roll, "new playbook")
    assert group.bo.character.drafts.get().kind == "change_playbook"


def test_the_kits_own_ways_back_tick_no_box(group):
    group.set(group.bo.character, stats={"weird": 3})
    hurt(group, 6)
    roll = treats(group, "revive")
    group.ann.picks(roll, "for you both")
    assert (group.ann.character.stats["weird"], group.bo.character.stats["weird"]) == (1, 3)
    group.ann.does("unpick", roll.picks.get())
    group.ann.picks(roll, "prosthetic", words="a bellows lung")
    assert (group.bo.character.items.get().name, group.bo.character.midnight_boxes) == ("Prosthetic", {})
    assert group.ann.character.stats["weird"] == 0


def test_reviving_takes_two_stock_and_a_patient_who_is_still_waiting(group):
    ann, marrow = group.ann, group.bo.character
    hurt(group, 6)
    leave_stock(group, 1)
    assert "takes 2 stock" in ann.is_refused("roll", ann.character, "revive", target=marrow)
    leave_stock(group, 4)
    treats(group, "revive")
    assert "is at 9:00" in ann.is_refused("roll", ann.character, "revive", target=marrow)
    hurt(group, 3)
    group.bo.decides("Die")
    assert "past help" in ann.is_refused("roll", ann.character, "revive", target=marrow)


def test_treating_an_npc_takes_one_stock_and_is_for_no_players_character(group):
    ann = group.ann
    assert "Marrow" not in ann.get("move", "treat-an-npc", character=ann.character.id).text
    assert "is for an NPC" in ann.is_refused("roll", ann.character, "treat-an-npc", target=group.bo.character)
    leave_stock(group, 1)
    ann.rolls("treat-an-npc")
    assert stock(group) == 0
    assert "empty" in ann.is_refused("roll", ann.character, "treat-an-npc")


def wounded_npc(group, name="Dremmer", **fields):
    npc = Threat.objects.create(table=group.table, name=name, revealed=True, harm=3, **fields)
    group.open_pages()
    return npc


def test_a_treated_npc_is_out_of_danger_and_recovers_when_the_mc_says(group):
    npc = wounded_npc(group)
    roll = group.ann.rolls("treat-an-npc", target=npc)
    assert (fresh(npc).harm, roll.awaiting) == (1, [])
    assert "Dremmer’s harm goes from 3 to 1" in group.mc.page.text
    assert "3 to 1" not in group.ann.page.text
    group.ann.is_refused("pick", roll, choice=0, place=0)
    group.mc.picks(roll, "recovered")
    assert fresh(npc).harm == 0
    group.mc.undoes(roll)
    assert (fresh(npc).harm, stock(group)) == (3, 6)


def test_treatment_follows_a_change_of_patient_and_does_nothing_for_a_gang(group):
    npc, gang = wounded_npc(group), wounded_npc(group, "The Hounds", size=1)
    roll = group.ann.rolls("treat-an-npc", target=npc)
    group.ann.does("name-target", roll, target=gang)
    assert (fresh(npc).harm, fresh(gang).harm, stock(group)) == (3, 3, 5)
    group.ann.does("name-target", roll, target=npc)
    group.ann.undoes(roll)
    assert (fresh(npc).harm, stock(group)) == (3, 6)


def test_a_refused_undo_of_treatment_tells_nothing_of_the_npcs_harm(group):
    npc = wounded_npc(group)
    roll = group.ann.rolls("treat-an-npc", target=npc)
    group.mc.does("deal-harm", **blow(npc, amount=7))
    answer = group.ann.post("undo", roll)
    assert fresh(npc).harm == 8
    assert not re.search(r"\b[378]\b", words_in(answer))


def ties(group):
    return list(group.table.ties.values_list("source_id", "label", "target_id"))


@pytest.mark.parametrize(
    ("key", "harm", "dice", "option", "label"),
    [("stabilize", 4, (4, 4), "owe you", "is in debt to"), ("revive", 6, (), "owing you", "is deep in debt to")],
)
def test_a_patients_debt_is_a_tie(group, key, harm, dice, option, label):
    hurt(group, harm)
    roll = treats(group, key, *dice, amount=0)
    group.load_pages()
    group.ann.picks(roll, option)
    assert ties(group) == [(group.bo.character.id, label, group.ann.character.id)]
    group.ann.does("unpick", roll.picks.get())
    assert ties(group) == []


def test_an_npc_can_be_in_the_healers_debt(group):
    npc, other = wounded_npc(group), wounded_npc(group, "Balls")
    roll = group.ann.rolls("stabilize", 4, 4, amount=0, target=npc)
    group.ann.picks(roll, "owe you")
    group.ann.does("name-target", roll, target=other)
    assert ties(group) == [(other.id, "is in debt to", group.ann.character.id)]
    assert (fresh(npc).harm, fresh(other).harm) == (3, 1)


@pytest.mark.parametrize(("kit", "most"), [("angel-kit", 6), ("small-angel-kit", 2)])
def test_restocking_stops_at_what_the_kit_holds(group, kit, most):
    bo = group.bo
    bo.gains(kit)
    group.set(bo.character, barter=2)
    leave_stock(group, most - 1)
    bo.rolls("restock")
    assert (bo.character.trappings.get().counters["stock"], bo.character.barter) == (most, 1)
    assert "already full" in bo.is_refused("roll", bo.character, "restock")


def test_a_moves_own_ap_harm_ignores_a_gangs_size(group):
    gang = wounded_npc(group, "The Hounds", size=2)
    group.ann.rolls("stabilize", 3, 3, amount=0, target=gang)
    assert fresh(gang).harm == 4


def test_a_missed_stabilize_hurts_an_npc_until_it_is_amended_to_a_hit(group):
    npc = wounded_npc(group, armor=2)
    roll = group.ann.rolls("stabilize", 3, 3, amount=0, target=npc)
    assert fresh(npc).harm == 4
    group.mc.does("amend", roll, amount=1)
    assert fresh(npc).harm == 1


def test_the_dead_are_not_asked_for_the_harm_move(group):
    hurt(group, 6)
    group.load_pages()
    death = group.bo.decides("Die")
    assert "Suffer harm: roll" not in group.bo.page.text
    group.bo.undoes(death)
    assert "Suffer harm: roll +6" in group.bo.page.text
