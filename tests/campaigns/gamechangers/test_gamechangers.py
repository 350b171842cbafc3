from campaigns.gamechangers.events import Unlocked
from tests.support.gamechangers import FIVE, choose, gamechanger, ready, seats_with_keys, turn_key


def test_everyone_votes_and_changes_their_mind_and_the_mc_has_the_last_word(group):
    mc, ann, bo = group.mc, group.ann, group.bo
    choose(group, None, None)
    assert "isn’t open" in ann.is_refused("vote", "choice", value="epilogues")
    mc.does("open-ballot", "both", on=1)
    assert "Vote on the gamechanger" in bo.page.text
    ann.does("vote", "choice", value="epilogues")
    ann.does("vote", "choice", value="new-horizons")
    ann.does("comment", "choice", text="I want to travel")
    for page in (mc.page, bo.page, next(page for page in group.pages if page.seat_id is None)):
        assert "1 for New Horizons Yet to vote: Bo" in page.text
    assert "Ann I want to travel" in group.pages[-1].text
    mc.does("decide-ballot", "choice", value="epilogues")
    assert "chooses the gamechanger: Epilogues Against the vote: 0 of 1 vote" in bo.page.text
    assert list(gamechanger(group).ballots) == ["rule"]


def test_the_first_edition_has_none_until_they_are_turned_on(first_edition):
    assert first_edition.mc.is_refused("open-ballot", "both", on=1) == "Gamechangers aren’t in play at this table."
    assert first_edition.ann.get("gamechanger").url == first_edition.table.get_absolute_url()


def test_the_mc_is_reminded_when_a_character_is_close_to_a_key(group):
    group.set(group.ann.character, playbook_key="angel", improvements=dict(list(FIVE.items())[:3]), improvements_owed=1)
    assert "is close to a key" not in group.mc.page.text
    group.ann.does("improve", group.ann.character, "angel-7")
    assert "Vesper is close to a key" in group.mc.page.text


def test_two_keys_say_what_they_will_do_and_unlock_it_once(group):
    ann, bo = group.ann, group.bo
    ready(group, ann, bo)
    choose(group, rule="two-keys")
    assert "still need 1 more key" in ann.get("ask-key", ann.character, "future-gamechanger").text
    turn_key(ann)
    assert "In the lock: Ann. Needs 1 more key." in bo.page.text
    assert "unlocks The Lost Swords at once, for everyone" in bo.get("ask-key", bo.character, "future-gamechanger").text
    second = turn_key(bo)
    assert group.table.events.of_kind(Unlocked).count() == 1
    assert "only the MC can undo" in bo.is_refused("undo", second)
    group.mc.undoes(second)
    assert (gamechanger(group).unlocked, seats_with_keys(group)) == (False, [ann.seat.id])


def test_a_player_has_one_key_however_many_characters(group):
    marrow = group.bo.character
    ready(group, group.ann, group.bo)
    choose(group, rule="two-keys")
    group.mc.does("hand-over", marrow, group.ann.seat)
    turn_key(group.ann)
    assert "key is already in" in group.ann.get("sheet", marrow).text
    assert "a player has one" in group.ann.is_refused("improve", marrow, "future-gamechanger")


def test_a_key_waits_for_both_decisions_and_stays_through_a_change_of_rule(group):
    ready(group, group.ann)
    turn_key(group.ann)
    assert "A key is waiting" in group.mc.page.text
    choose(group, rule="two-keys")
    assert not gamechanger(group).unlocked
    group.mc.does("decide-ballot", "rule", value="first-key")
    assert gamechanger(group).unlocked
    assert "has unlocked" in group.mc.is_refused("decide-ballot", "rule", value="last-key")


def test_a_key_waits_for_the_deed(group):
    ready(group, group.ann)
    choose(group, rule="key-then-deed")
    turn_key(group.ann)
    assert not gamechanger(group).unlocked
    group.mc.does("mark-deed", on=1)
    assert gamechanger(group).unlocked


def test_the_last_key_counts_a_newcomer_and_is_completed_by_excusing_and_leaving(group):
    ready(group, group.ann)
    choose(group, rule="last-key")
    turn_key(group.ann)
    cy = group.seat("Cy")
    group.mc.does("remove-seat", group.bo.seat)
    assert not gamechanger(group).unlocked
    excused = group.mc.does("excuse", cy.seat, on=1)
    assert gamechanger(group).unlocked
    group.mc.does("undo", excused)
    group.mc.does("remove-seat", cy.seat)
    assert gamechanger(group).unlocked


def test_each_for_themself_waits_for_the_mcs_word_to_change_the_whole_table(group):
    ready(group, group.ann)
    choose(group, "changing-the-guard", "each-for-themself")
    assert "met by someone" in group.mc.is_refused("give-the-word")
    turn_key(group.ann)
    assert "Unlocked for Ann: Changing the Guard" in group.bo.page.text
    assert "whole table" in group.ann.is_refused("volunteer-as-mc", on=1)
    group.mc.does("give-the-word")
    group.ann.does("volunteer-as-mc", on=1)


def test_moving_on_clears_the_marks_with_no_refund_and_keeps_the_past_one(group):
    ann = group.ann
    ready(group, ann)
    choose(group, "new-horizons")
    assert "hasn’t unlocked" in group.mc.is_refused("move-on")
    turn_key(ann)
    group.mc.does("move-on")
    vesper = ann.character
    assert ("future-gamechanger" in vesper.improvements, len(vesper.improvements), vesper.improvements_owed) == (
        False,
        6,
        0,
    )
    assert "New Horizons" in ann.get("chronicle").text
    group.mc.does("set-number", vesper, "owed", value=1)
    turn_key(ann)
    assert seats_with_keys(group) == [ann.seat.id]
