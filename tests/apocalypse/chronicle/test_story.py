"""What a recap tells, and what it keeps quiet about."""

import pytest

from apocalypse.demo import lay_sample_table
from apocalypse.fights.events import NpcHit
from apocalypse.fights.war import Engagement
from campaigns.models import Clock, Gone, Handout, Table, Threat
from campaigns.world import actions as world_actions
from campaigns.world.cast import actions as cast_actions
from sheets.models import Pick
from tests.apocalypse.imports.pasting import link
from tests.support.group import fresh
from tests.support.recaps import by_the_mc, facts_lost, meet, recaps_of, strike, told


def give_up_the_password(group, npc):
    reading = group.ann.rolls("read-a-person", 4, 4, target=npc)
    group.ann.picks(reading, "planning")
    group.mc.does("answer", Pick.objects.get(), text="To sell the password, which is low tide")
    return reading


def test_an_npc_gives_up_a_password_two_gangs_fight_and_the_npc_dies(group, session):
    sump = meet(group, "Sump", description="Drives the tanker.\nAnd more.")
    give_up_the_password(group, sump)
    strike(group, meet(group, "The riders", size=1), meet(group, "The watch", size=1))
    by_the_mc(group, cast_actions.mark_gone, sump, Gone.DEAD)
    group.mc.does("write-prep", "threat", sump, "name", text="Old Sump")
    assert list(told(group).items()) == [
        ("Who they met", ["Old Sump. Drives the tanker.", "The riders.", "The watch."]),
        (
            "What they learned",
            ["Vesper asked about Old Sump, “What are they planning?” To sell the password, which is low tide."],
        ),
        ("Fights and harm", ["The riders fought the watch."]),
        ("Fates", ["Old Sump is dead."]),
        ("Vesper: Rolls", ["Read a person 8, partial hit"]),
    ]
    assert "Old Sump is dead." in group.pages[-1].document.get_element_by_id("recap").text_content()


@pytest.mark.sweep
def test_nothing_is_told_of_an_npc_who_is_hidden_again(group, session):
    sump = meet(group, "Sump", description="Drives the tanker.")
    by_the_mc(group, cast_actions.enter_scene, sump)
    give_up_the_password(group, sump)
    strike(group, group.ann.character, sump)
    strike(group, sump, group.ann.character)
    by_the_mc(group, cast_actions.mark_gone, fresh(sump), Gone.DEAD)
    for event in group.table.events.filter(is_private=False, quiet=False, position__gt=session.first_revision):
        group.bo.does("star", event, on=1)
    assert "Sump is dead." in told(group)["Starred"]

    group.mc.does("reveal", "threat", sump)
    assert set(told(group)) <= {"Starred", "Fights and harm", "Vesper: Rolls", "Vesper: Harm"}
    assert told(group)["Fights and harm"] == ["Vesper was hurt."]
    group.mc.does("end-session")
    shown = [group.pages[-1].document.get_element_by_id("recap").text_content(), recaps_of(group.table)]
    shown += [person.get(route).text for person in (group.bo, group.mc) for route in ("print-chronicle", "ask-star")]
    Table.objects.update(closed=True)
    shown.append(group.bo.get("book").text)
    assert not [word for word in ("Sump", "tanker", "password") for text in shown if word in text]


def test_someone_who_is_brought_in_wounded_was_not_hurt_here(group, session):
    group.mc.does("bring-character", link=link(**{"harm-value": 2}))
    assert group.table.characters.last().harm == 2
    assert "Fights and harm" not in told(group)


def test_nothing_is_told_of_what_happened_in_secret(group, session):
    lurker = by_the_mc(group, world_actions.prepare, Threat, "Lurker")
    clock = by_the_mc(group, world_actions.prepare, Clock, "The flood")
    harm = strike(group, lurker, group.ann.character)
    by_the_mc(group, cast_actions.mark_gone, lurker, Gone.DEAD)
    by_the_mc(group, world_actions.turn_clock, clock, 2)
    group.mc.does("whisper", group.ann.seat, text="Run")
    by_the_mc(group, world_actions.reveal, lurker)
    by_the_mc(group, world_actions.reveal, clock)
    assert harm.payload.attacker_id == ""
    assert told(group) == {
        "Who they met": ["Lurker."],
        "Fights and harm": ["Vesper was hurt."],
        "Revealed": ["The flood."],
        "Vesper: Harm": ["Suffers 2 harm, now 6:00"],
    }


@pytest.mark.sweep
def test_allies_and_enemies_share_a_sentence_and_a_death_that_is_taken_back_is_not_told(group, session):
    sump, rat = meet(group, "Sump"), meet(group, "Rat")
    strike(group, group.ann.character, sump, rat)
    strike(group, sump, group.bo.character)
    strike(group, rat, group.bo.character)
    by_the_mc(group, cast_actions.mark_gone, fresh(sump), Gone.DEAD)
    by_the_mc(group, cast_actions.bring_back, fresh(sump))
    by_the_mc(group, cast_actions.mark_gone, fresh(rat), Gone.AWAY)
    assert told(group)["Fights and harm"] == ["Vesper and Marrow fought Sump and Rat.", "Marrow was hurt."]
    assert told(group)["Fates"] == ["Rat is gone."]


@pytest.mark.sweep
def test_a_war_tells_of_both_gangs_and_counts_the_harm_to_ours(group, session):
    group.ann.gains("gang")
    gang = group.ann.character.trappings.get()
    by_the_mc(group, Engagement(gang, meet(group, "The riders", size=1)).fight, 1, 2, "the gate")
    group.ann.does("trapping-number", gang, "harm taken", value=1)
    assert told(group)["Fights and harm"] == ["Vesper’s Gang fought the riders.", "Vesper’s Gang was hurt."]
    assert told(group)["Vesper: Harm"] == ["Vesper’s Gang suffers 2 harm", "Has Gang at harm taken 1"]


@pytest.mark.sweep
def test_a_hit_from_an_earlier_release_finds_its_npc_under_a_new_name(group, session):
    sump = meet(group, "Sump")
    strike(group, group.ann.character, sump)
    group.table.events.of_kind(NpcHit).update(data={})
    Threat.objects.update(name="Old Sump")
    assert told(group)["Fights and harm"] == ["Old Sump was hit."]


@pytest.mark.sweep
def test_a_question_asked_with_hold_is_told_when_it_was_asked(first_edition):
    group = first_edition
    group.mc.does("start-session")
    reading = group.ann.rolls("read-a-person", 6, 6)
    group.mc.does("end-session")
    group.mc.does("start-session")
    group.ann.does("pick", reading, choice=0, place=0)
    group.mc.does("answer", Pick.objects.get(), text="No!")
    assert "What they learned" not in told(group, 1)
    assert told(group, 2)["What they learned"][0].endswith("?” No!")


def test_a_countdown_tells_the_line_that_it_came_to_and_no_later_one(group, session):
    lines = {"2": "The goats won’t drink", "3": "Children fall sick"}
    clock = by_the_mc(group, world_actions.prepare, Clock, "The wells", lines=lines, revealed=True)
    for filled in (1, 2):
        by_the_mc(group, world_actions.turn_clock, clock, filled)
    by_the_mc(group, world_actions.reveal, by_the_mc(group, world_actions.prepare, Handout, "A map"))
    assert told(group) == {
        "Revealed": ["A map."],
        "Countdowns": ["The wells: 3:00, then 6:00. The goats won’t drink."],
    }


@pytest.mark.sweep
def test_a_characters_death_is_told(first_edition):
    first_edition.mc.does("start-session")
    first_edition.ann.does("take-harm", first_edition.ann.character, amount=9)
    assert told(first_edition)["Fates"] == ["Vesper is dead."]


@pytest.mark.sweep
@pytest.mark.parametrize("edition", ["burned-over", "first-edition"])
def test_the_samples_recaps_tell_its_story(db, edition):
    table = fresh(lay_sample_table(edition)["MC"].table)
    recaps = recaps_of(table)
    for words in ("password: low tide", "crew fought the pump watch and Sump.", "Sump is dead. Killed", "## Starred"):
        assert words in recaps
    assert [(table.today() - session.day).days for session in table.sessions.all()] == [14, 7, 0]


def test_the_comparison_with_old_recaps_notices_a_lost_or_moved_fact():
    old = "# Session 1\n\n## Vesper\n\n- Cool 8\n- Cool 8\n"
    assert facts_lost(old, f"{old}- Hard 4\n") == []
    for new in (old.replace("Vesper", "Marrow"), old.replace("1", "2"), old.removesuffix("- Cool 8\n")):
        assert facts_lost(old, new) == [(("# Session 1", "## Vesper"), "- Cool 8")]


def test_two_who_fought_unnamed_enemies_did_not_fight_each_other(group, session):
    group.ann.rolls("do-battle", 4, 3)
    group.bo.rolls("do-battle", 4, 3)
    assert told(group)["Fights and harm"] == ["Vesper and Marrow each got into a fight."]


def test_a_fight_is_told_even_if_its_enemy_was_named_only_aloud(group, session):
    group.ann.rolls("do-battle", 4, 3)
    assert told(group)["Fights and harm"] == ["Vesper got into a fight."]
    strike(group, meet(group, "Sump"), group.ann.character)
    assert told(group)["Fights and harm"] == ["Vesper fought Sump.", "Vesper was hurt."]
