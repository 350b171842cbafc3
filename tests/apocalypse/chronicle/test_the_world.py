"""A recap stays true of people who share a name, come back, retire or are deleted, and tells their ties."""

import pytest

from apocalypse.chronicle.recap import recap_of
from apocalypse.exports.tables import import_table
from campaigns.models import Clock, Gone, Threat
from campaigns.world import actions as world_actions
from campaigns.world.cast import actions as cast_actions
from sheets.characters import actions as character_actions
from sheets.improvements import retirement
from sheets.models import Pick, Tie
from tests.support.gamechangers import unlock
from tests.support.group import fresh
from tests.support.recaps import by_the_mc, lines_of, meet, recaps_of, strike, told


def test_namesakes_are_told_apart_without_counting_a_secret_one(group, session):
    by_the_mc(group, world_actions.prepare, Threat, "Rat")
    first, second = meet(group, "Rat"), meet(group, "Rat")
    strike(group, first, second)
    by_the_mc(group, cast_actions.mark_gone, fresh(second), Gone.DEAD)
    assert told(group)["Fights and harm"] == ["Rat #1 fought Rat #2."]
    assert told(group)["Fates"] == ["Rat #2 is dead."]


def test_someone_who_comes_back_only_to_die_is_dead(group):
    sump = meet(group, "Sump")
    by_the_mc(group, cast_actions.mark_gone, sump, Gone.AWAY)
    group.mc.does("start-session")
    by_the_mc(group, cast_actions.bring_back, sump)
    by_the_mc(group, cast_actions.mark_gone, sump, Gone.DEAD)
    assert told(group) == {"Fates": ["Sump is dead."]}


def test_a_killing_blow_names_the_killer_and_its_star_tells_the_whole_exchange(group, session):
    ann, sump = group.ann, meet(group, "Sump")
    blow = {"out-attacker": ann.character.id, "out-targets": [sump.id], "out-amount": 5, "out-dies": [sump.id]}
    group.bo.does("star", group.mc.does("deal-harm", **blow), on=1)
    ann.does("write", ann.character, "name", text="Wren")
    assert told(group)["Starred"] == ["Sump is hit by Wren. Sump is dead."]
    assert told(group)["Fates"] == ["Sump is dead. Killed by Wren."]


def ask_about(group, npc):
    group.ann.picks(group.ann.rolls("read-a-person", 4, 4, target=npc), "planning")
    group.mc.does("answer", Pick.objects.get(), text="To sell the password")


@pytest.mark.sweep
def test_deleting_what_the_table_knew_takes_nothing_from_its_recap(group, session):
    sump = meet(group, "Sump", description="Drives the tanker.", notes="A spy")
    clock = by_the_mc(group, world_actions.prepare, Clock, "The wells", lines={"1": "Brine"}, revealed=True)
    group.ann.gains("gang")
    gang = group.ann.character.trappings.get()
    ask_about(group, sump)
    strike(group, sump, gang, group.bo.character)
    by_the_mc(group, cast_actions.mark_gone, fresh(sump), Gone.DEAD)
    by_the_mc(group, world_actions.turn_clock, clock, 1)
    before = told(group)
    assert before["Fights and harm"][0] == "Vesper’s Gang and Marrow fought Sump."

    for row in (sump, clock):
        by_the_mc(group, world_actions.discard, fresh(row))
    assert told(group) == before
    group.pages = []
    by_the_mc(group, character_actions.delete_character, group.ann.character)
    assert told(group) == before
    copy = import_table(group.mc.get("download-table").content).table
    assert lines_of(recap_of(copy.sessions.get())) == before


@pytest.mark.sweep
def test_deleting_a_hidden_npc_keeps_them_hidden(group, session):
    sump = meet(group, "Sump")
    ask_about(group, sump)
    group.bo.does("star", group.bo.does("say", text="Sump lies"), on=1)
    group.mc.does("reveal", "threat", sump)
    group.mc.does("write-prep", "threat", sump, "name", text="The spy")
    before = told(group)
    by_the_mc(group, world_actions.discard, fresh(sump))
    assert told(group) == before == {"Vesper: Rolls": ["Read a person 8, partial hit"]}


def test_a_capsule_is_revealed_and_not_met(group, session):
    meet(group, "In the dry dock", capsule=True)
    assert told(group) == {"Revealed": ["In the dry dock."]}


def test_a_capsule_is_not_met_once_it_is_opened(group, session):
    unlock(group, "the-lost-swords")
    group.ann.does("open-capsule", group.ann.character, meet(group, "In the dry dock", capsule=True))
    assert "In the dry dock." in told(group)["Revealed"]
    assert "Who they met" not in told(group)


@pytest.mark.sweep
def test_a_character_who_becomes_an_npc_stays_one_person(group, session):
    vesper = group.ann.character
    by_the_mc(group, retirement.retire, vesper, "Warlord", None)
    assert told(group)["Fates"] == ["Vesper has retired, and the MC runs them."]
    assert "Who they met" not in told(group)
    strike(group, group.bo.character, fresh(vesper).npc)
    by_the_mc(group, retirement.come_back, fresh(vesper), "player")
    assert told(group)["Fights and harm"] == ["Marrow fought Vesper."]


@pytest.mark.sweep
def test_ties_are_told_when_they_become_known_and_debts_when_they_are_settled(group, session):
    ann, sump = group.ann, meet(group, "Sump")
    group.mc.does("add-tie", source=sump, target=group.bo.character, label="spies on", secret=1)
    secret = Tie.objects.get()
    ann.does("add-tie", source=ann.character, target=sump, label="belts", amount=2)
    debt = Tie.objects.get(amount=2)
    ann.does("add-tie", source=ann.character, target=sump, label="slip")
    ann.does("remove-tie", Tie.objects.get(label="slip"))
    group.mc.does("end-session")
    group.mc.does("start-session")
    group.bo.does("star", group.mc.does("edit-tie", secret, label="spies on"), on=1)
    ann.does("settle-debt", debt)
    ann.does("remove-tie", debt)
    assert told(group)["Ties and debts"] == ["Vesper owes Sump 2 belts."]
    assert told(group, 2) == {
        "Starred": ["Sump spies on Marrow."],
        "Ties and debts": ["Sump spies on Marrow.", "Vesper settled a debt with Sump."],
    }
    group.mc.does("edit-tie", secret, label="spies on", secret=1)
    assert "spies" not in recaps_of(group.table) + group.pages[-1].document.get_element_by_id("recap").text_content()
    group.mc.does("reveal", "threat", sump)
    assert "Sump" not in recaps_of(group.table) + group.pages[-1].document.get_element_by_id("recap").text_content()


@pytest.mark.sweep
def test_what_becomes_of_a_character_at_midnight_is_with_their_harm(group, session):
    group.ann.does("take-harm", group.ann.character, amount=9)
    group.ann.decides("Come back with +1 Weird")
    assert told(group)["Vesper: Harm"][1].startswith("Picks “Come back with +1 Weird”. ")
