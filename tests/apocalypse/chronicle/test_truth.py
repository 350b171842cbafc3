"""A recap counts each thing once, under the right person, in the right session."""

import pytest

from campaigns.models import Session, Table
from sheets.characters import actions as character_actions
from tests.support.recaps import by_the_mc, told, told_after


def answer(person, kind, value):
    return person.does("answer-prompt", person.character.prompts.get(kind=kind, done=False), value=value)


@pytest.mark.sweep
def test_a_renamed_or_deleted_character_is_one_person_and_namesakes_are_two(group, session):
    ann, bo = group.ann, group.bo
    ann.rolls("cool", 4, 4)
    ann.does("write", ann.character, "name", text="Wren")
    ann.rolls("hard", 1, 1)
    ann.does("take-harm", ann.character, amount=1)
    assert told(group)["Wren: Rolls"] == ["Cool 8, partial hit", "Hard 2, miss"]
    assert told(group)["Wren"] == ["Then called Vesper"]

    bo.does("write", bo.character, "name", text="Wren")
    bo.rolls("weird", 6, 6)
    assert bo.get("download-recap", session).text.count("## Wren") == 2

    group.pages = []
    by_the_mc(group, character_actions.delete_character, ann.character)
    assert told(group)["Wren: Rolls"] == ["Cool 8, partial hit", "Hard 2, miss", "Weird 12, full hit"]
    assert bo.get("download-recap", session).text.count("## Wren") == 2


def test_a_closing_answer_belongs_to_the_session_that_asked_it(group, session):
    ann, bo = group.ann, group.bo
    ann.gains("have-faith")
    group.mc.does("end-session")
    answer(bo, "content", "no")
    group.mc.does("start-session")
    answer(ann, "best_known", bo.character)
    answer(ann, "content", "no")
    ann.rolls("have-faith", target=bo.character)
    group.mc.does("end-session")
    first = told(group, 1)
    assert first["Marrow: XP"] == first["Vesper: XP"] == ["Isn’t content: +1 XP"]
    assert first["Vesper: Hx"] == [
        "Is better known by Marrow. Marrow’s Hx with Vesper is now +1",
        "Vesper’s Hx with Marrow is now +1 (Have faith in someone)",
    ]
    assert told_after(group, 1) == told(group, 2) == told_after(group, 2) == {}


@pytest.mark.sweep
def test_play_after_the_end_is_between_sessions(group, session):
    ending = group.mc.does("end-session")
    group.ann.rolls("cool", 4, 4)
    rolls = {"Vesper: Rolls": ["Cool 8, partial hit"]}
    assert (told(group), told_after(group)) == ({}, rolls)
    assert "Since session 1 ended" in group.pages[-1].text
    assert "Cool 8" in group.bo.get("download-after-session", session).text
    # The oldest sessions don't know when they ended.
    Session.objects.update(latest_turn=0)
    assert (told(group), told_after(group)) == ({}, rolls)
    Session.objects.update(latest_turn=ending.position - 1)

    group.mc.undoes(ending)
    assert (told(group), told_after(group)) == (rolls, {})
    group.mc.does("redo", ending)
    group.bo.rolls("hard", 1, 1)
    group.mc.does("start-session")
    assert (told(group), told_after(group), told(group, 2)) == (rolls, {"Marrow: Rolls": ["Hard 2, miss"]}, {})
    assert "Between sessions 1 and 2" in group.bo.get("print-chronicle").text


@pytest.mark.sweep
def test_play_before_any_session_is_told_too(group):
    group.watch(group.bo.seat, screen="chronicle")
    assert "Before the first session" not in group.pages[-1].text
    group.ann.rolls("cool", 4, 4)
    assert "Before the first session" in group.pages[-1].text
    assert "Cool 8" in group.bo.get("download-before-sessions").text


def test_hx_and_xp_set_by_hand_are_counted_unless_they_were_set_back(group, session):
    ann, bo = group.ann, group.bo
    ann.does("set-hx", ann.character, bo.character, value=1)
    ann.does("set-hx", ann.character, bo.character, value=2)
    ann.does("set-number", ann.character, "xp", value=1)
    ann.does("set-number", ann.character, "xp", value=2)
    bo.does("set-hx", bo.character, ann.character, value=1)
    bo.does("set-hx", bo.character, ann.character, value=0)
    assert told(group) == {"Vesper: Hx": ["Now has Hx +2 with Marrow"], "Vesper: XP": ["Marks 1 XP (2 times)"]}


@pytest.mark.sweep
def test_what_is_undone_is_out_what_is_redone_is_in_once_and_a_roll_counts_as_amended(group, session):
    roll = group.ann.rolls("cool", 3, 3)
    group.mc.does("amend", roll, amount=1)
    harm = group.ann.does("take-harm", group.ann.character, amount=1)
    before = told(group)
    assert before["Vesper: Rolls"] == ["Cool 7, partial hit"]
    for event in (harm, roll.event):
        group.mc.undoes(event)
    assert told(group) == {}
    for event in (roll.event, harm):
        group.mc.does("redo", event)
    assert told(group) == before


@pytest.mark.sweep
def test_what_an_amendment_did_is_told_once_and_not_at_all_if_it_is_amended_back(first_edition):
    group = first_edition
    Table.objects.update(switches={"battle": True})
    group.mc.does("start-session")
    roll = group.ann.rolls("provide-covering-fire", 4, 4)
    group.mc.does("amend", roll, amount=-3)
    (countdown,) = told(group)["Countdowns"]
    assert countdown.startswith("Battle: 9:00. ")
    group.mc.does("amend", roll, amount=3)
    assert set(told(group)) == {"Vesper: Rolls"}


def test_a_roll_earns_its_xp_once_however_it_is_amended(first_edition):
    group, ann = first_edition, first_edition.ann
    group.mc.does("start-session")
    ann.does("highlight", ann.character, "hard", on=True)
    for move in ("seize-by-force", "read-a-sitch"):
        roll = ann.rolls(move, 5, 5)
        for place in (0, 1, 2):
            ann.does("pick", roll, choice=0, place=place)
        group.mc.does("amend", roll, amount=-1)
    assert told(group)["Vesper: XP"] == ["Hard is highlighted: +1 XP"]


def test_hx_that_a_wound_rolls_over_to_where_it_began_is_told(first_edition):
    group, ann, bo = first_edition, first_edition.ann, first_edition.bo
    ann.does("set-hx", ann.character, bo.character, value=1)
    group.mc.does("start-session")
    ann.does("take-harm", ann.character, amount=3, attacker=bo.character)
    assert told(group)["Vesper: Hx"] == ["Vesper’s Hx with Marrow rolls over to +1: +1 XP"]
