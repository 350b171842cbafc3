"""Burned Over's gamechangers at a table of another edition."""

import pytest

from campaigns.models import Table
from moves.rulebook import edition, with_borrowed
from tests.support.gamechangers import FIVE, choose, gamechanger, ready, seats_with_keys, turn_key, unlock
from tests.support.group import Group, words_in

BORROWERS = ["first-edition", "second-edition"]
BORROWED = "Borrowed from Burned Over"
OFF = "Gamechangers aren’t in play at this table."


def switch(group, *, on):
    return group.mc.does("flip-switch", "gamechangers", on=1 if on else "")


@pytest.fixture(params=BORROWERS)
def group(db, request):
    group = Group(request.param)
    switch(group, on=True)
    return group


@pytest.fixture
def second_edition(db):
    group = Group("second-edition")
    switch(group, on=True)
    return group


@pytest.mark.parametrize("key", BORROWERS)
def test_all_but_the_lost_swords_are_lent_and_none_speaks_of_what_stays_behind(key, client, db):
    lender, own, borrowed = edition("burned-over"), edition(key), with_borrowed(key)
    assert not own.gamechangers
    assert not own.switches["gamechangers"].default
    assert lender.gamechangers.keys() - borrowed.gamechangers.keys() == {"the-lost-swords"}
    assert borrowed.unlock_rules.keys() == lender.unlock_rules.keys()
    assert borrowed.below_the_line[:-1] == own.below_the_line

    reference = words_in(client.get(f"/rules/{key}/"))
    assert f"{BORROWED}, apart from The Lost Swords" in reference
    assert "Unlock a gamechanger (borrowed from Burned Over)" in reference
    assert reference.count("Lost Sword") == 1
    assert "pinpoint" not in reference


def test_it_is_marked_as_borrowed_wherever_it_shows(group):
    ready(group, group.ann)
    group.mc.does("open-ballot", "both", on=1)
    ballots = words_in(group.mc.get("gamechanger"))
    assert BORROWED in ballots
    assert ballots.count("Lost Sword") == 1
    assert BORROWED in words_in(group.mc.get("settings"))
    assert BORROWED in group.pages[-1].text
    assert "Unlock a gamechanger (borrowed from Burned Over)" in group.ann.page.text


def test_the_lost_swords_stay_behind(group):
    assert "isn’t one of the options" in group.mc.is_refused("decide-ballot", "choice", value="the-lost-swords")
    group.mc.is_refused("place-capsule", name="A capsule")
    group.mc.is_refused("make-lost-sword")


def test_changing_the_guard_is_played_to_its_end(group):
    unlock(group, "changing-the-guard")
    group.bo.does("volunteer-as-mc", on=1)
    group.mc.does("change-the-guard", group.bo.seat)
    assert group.table.mc == group.bo.seat


def test_epilogues_are_played_to_their_end(group):
    unlock(group, "epilogues")
    for person in (group.ann, group.bo):
        person.does("write-epilogue", person.character, text="Gone east.")
        person.does("pass-the-telling", person.seat)
    group.mc.does("end-with-epilogues")
    assert group.table.closed
    assert "Gone east." in group.bo.get("play").text


def test_the_forced_door_leads_to_a_table_that_borrows_them_too_with_a_fresh_key(group):
    unlock(group, "the-forced-door")
    group.mc.does("plan", "world", text="The Green")
    group.mc.does("plan", "maelstrom", value="the way across")
    group.mc.does("force-the-door", value=group.table.edition)
    beyond = Table.objects.get(predecessor=group.table)
    improvements = beyond.characters.get(name="Vesper").improvements
    assert beyond.borrows_gamechangers
    assert (len(improvements), "future-gamechanger" in improvements) == (6, False)


def test_new_horizons_and_then_one_of_the_mcs_own_are_played_to_their_ends(group):
    mc, ann = group.mc, group.ann
    mc.does("prepare", "zone", name="The coast")
    mc.does("plan", "zone", value=group.table.zones.get())
    unlock(group, "new-horizons")
    assert group.table.zones.get().revealed
    mc.does("move-on")

    mc.does("prepare", "twist", name="The rains")
    own = group.table.custom_gamechangers.get()
    mc.does("write-prep", "twist", own, "reveals", text="It rains at last.")
    mc.does("reveal", "twist", own, on=1)
    group.set(ann.character, improvements_owed=1)
    choose(group, own.id, "key-then-deed")
    turn_key(ann)
    mc.does("mark-deed", on=1)
    assert gamechanger(group).outcome == "It rains at last."


def test_turning_it_off_in_mid_vote_keeps_the_votes_and_the_words_being_typed(second_edition):
    group, ann = second_edition, second_edition.ann
    group.mc.does("open-ballot", "both", on=1)
    ann.does("vote", "choice", value="epilogues")
    shared_screen = group.pages[-1]
    assert shared_screen.document.get_element_by_id("lock").get("hidden") is None
    group.mc.does("flip-switch", "gamechangers", on="")
    assert shared_screen.document.get_element_by_id("lock").get("hidden") is not None

    assert group.bo.is_refused("vote", "choice", value="epilogues") == OFF
    assert group.bo.url("gamechanger") not in group.bo.get("chronicle").text
    ann.does("comment", "choice", text="Let it end")
    group.mc.does("plan", "notes", text="Soon")
    switch(group, on=True)
    ballots = words_in(group.mc.get("gamechanger"))
    assert "1 for Epilogues" in ballots
    assert "Let it end" in ballots


def test_open_pages_follow_the_switch_and_none_loads_afresh(group):
    ready(group, group.ann)
    group.mc.does("open-ballot", "both", on=1)
    group.ann.does("vote", "choice", value="epilogues")
    group.watch(group.mc.seat, screen="gamechanger")
    group.watch(group.bo.seat, screen="gamechanger")
    pages, sheet, ballots = list(group.pages), group.ann.page, group.pages[-1]

    switch(group, on=False)
    assert not sheet.document.xpath("//a[contains(@href, 'gamechanger')]")
    assert "Unlock a gamechanger" not in sheet.text
    assert "Gamechangers are off" in ballots.text
    assert "Epilogues" not in ballots.text
    switch(group, on=True)
    assert "Gamechanger" in sheet.document.get_element_by_id("page-links").text_content()
    assert "1 for Epilogues" in ballots.text
    assert group.pages == pages


def test_a_key_stays_on_the_sheet_and_in_the_lock_while_it_is_off(group):
    ann, bo = group.ann, group.bo
    ready(group, ann, bo)
    choose(group, "epilogues", "two-keys")
    key = turn_key(ann)
    off = switch(group, on=False)
    assert "Unlock a gamechanger (borrowed" in words_in(ann.get("print-character", ann.character))
    assert "Unlock a gamechanger" not in words_in(bo.get("print-character", bo.character))
    assert "isn’t one of" in bo.is_refused("improve", bo.character, "future-gamechanger")

    ann.undoes(key)
    assert (ann.character.improvements, seats_with_keys(group)) == (FIVE, [])
    ann.does("redo", key)
    group.mc.undoes(off)
    turn_key(bo)
    assert gamechanger(group).unlocked


def test_nothing_opens_or_ends_while_it_is_off(second_edition):
    group, mc = second_edition, second_edition.mc
    ready(group, group.ann)
    choose(group, "changing-the-guard", "last-key")
    turn_key(group.ann)
    switch(group, on=False)
    mc.does("remove-seat", group.bo.seat)
    assert not gamechanger(group).unlocked
    assert mc.is_refused("give-the-word") == OFF

    mc.does("flip-switch", "gamechangers", on=1)
    mc.does("give-the-word")
    mc.does("flip-switch", "gamechangers", on="")
    assert group.ann.is_refused("volunteer-as-mc", on=1) == OFF
    assert mc.is_refused("move-on") == OFF
    assert gamechanger(group).unlocked
