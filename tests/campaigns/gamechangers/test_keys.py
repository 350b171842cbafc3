"""Who is offered a key, and what becomes of it as characters and players come and go."""

import pytest

from campaigns.gamechangers.status import unlock_status
from campaigns.models import UnlockKey
from tests.support.gamechangers import choose, gamechanger, ready, seats_with_keys, turn_key, unlock

OFFER = "Take Unlock a gamechanger"


def has_opened(group):
    return unlock_status(group.table).has_opened


def test_after_the_unlock_a_keyless_player_is_offered_no_key_until_the_mc_moves_on(group):
    bo = group.bo
    ready(group, bo)
    assert OFFER in bo.get("play").text
    unlock(group, "the-lost-swords")
    assert OFFER not in bo.get("play").text
    assert "already unlocked this gamechanger" in bo.page.text
    assert "at once" not in bo.get("ask-key", bo.character, "future-gamechanger").text
    group.mc.does("move-on")
    assert OFFER in bo.get("play").text


def test_a_character_with_no_player_is_offered_no_key(group):
    marrow = group.bo.character
    ready(group, group.bo)
    group.mc.does("remove-seat", group.bo.seat)
    assert OFFER not in group.mc.get("sheet", marrow).text


def test_a_ballot_left_open_asks_for_no_votes_once_it_opens_for_one_player(group):
    ready(group, group.ann)
    choose(group, rule="each-for-themself")
    group.mc.does("open-ballot", "choice", on=1)
    turn_key(group.ann)
    assert "Vote on the gamechanger" not in group.bo.page.text
    assert "Yet to vote" not in group.bo.page.text
    assert "isn’t open" in group.bo.is_refused("vote", "choice", value="epilogues")


def test_the_deed_cannot_be_unmarked_after_the_unlock(group):
    ready(group, group.ann)
    choose(group, rule="key-then-deed")
    turn_key(group.ann)
    group.mc.does("mark-deed", on=1)
    assert "already unlocked" in group.mc.is_refused("mark-deed")


@pytest.mark.parametrize("from_format_1", [False, True])
def test_a_player_who_is_removed_and_rejoins_has_their_key_again(group, from_format_1):
    vesper = group.ann.character
    ready(group, group.ann, group.bo)
    choose(group, rule="two-keys")
    turn_key(group.ann)
    if from_format_1:
        UnlockKey.objects.update(character_id="")
    group.mc.does("remove-seat", group.ann.seat)
    turn_key(group.bo)
    assert not gamechanger(group).unlocked
    again = group.seat("Ann again")
    claimed = again.does("claim", vesper)
    assert set(seats_with_keys(group)) == {again.seat.id, group.bo.seat.id}
    assert gamechanger(group).unlocked
    group.mc.undoes(claimed)
    assert not gamechanger(group).unlocked


def test_a_key_follows_its_character_only_to_a_seat_that_has_none(group):
    vesper, cy = group.ann.character, group.seat("Cy")
    ready(group, group.ann, group.bo)
    choose(group, rule="last-key")
    turn_key(group.ann)
    turn_key(group.bo)
    group.mc.does("hand-over", vesper, group.bo.seat)
    assert set(seats_with_keys(group)) == {group.ann.seat.id, group.bo.seat.id}
    group.mc.does("release", vesper)
    cy.does("claim", vesper)
    assert set(seats_with_keys(group)) == {cy.seat.id, group.bo.seat.id}
    assert "Their key in the lock is now Cy’s" in group.bo.page.text


def test_a_hand_over_cannot_be_undone_from_under_the_key_that_followed(group):
    marrow = group.bo.character
    ready(group, group.bo)
    handed = group.mc.does("hand-over", marrow, group.ann.seat)
    group.ann.does("improve", marrow, "future-gamechanger")
    assert "Unlock a gamechanger" in group.mc.is_refused("undo", handed)


def test_the_only_holders_leaving_does_not_lock_it(group):
    ready(group, group.ann)
    choose(group, rule="each-for-themself")
    turn_key(group.ann)
    group.mc.does("remove-seat", group.ann.seat)
    assert "Unlocked for a player who has left" in group.bo.page.text
    assert "has unlocked" in group.mc.is_refused("decide-ballot", "choice", value="epilogues")
    group.mc.does("give-the-word")
    assert gamechanger(group).unlocked


def test_the_key_of_someone_who_left_before_the_choice_opens_nothing(group):
    ready(group, group.ann)
    turn_key(group.ann)
    group.mc.does("remove-seat", group.ann.seat)
    assert "A key is waiting" not in group.mc.page.text
    group.mc.does("decide-ballot", "choice", value="epilogues")
    group.mc.does("decide-ballot", "rule", value="each-for-themself")
    assert not has_opened(group)


def test_an_enemy_lost_sword_is_offered_only_with_its_gamechanger(group):
    offer = "A Lost Sword for you to run"
    assert offer not in group.mc.get("gamechanger").text
    group.mc.does("decide-ballot", "choice", value="epilogues")
    assert offer not in group.mc.get("gamechanger").text
    group.mc.does("decide-ballot", "choice", value="the-lost-swords")
    assert offer in group.mc.get("gamechanger").text
    assert offer not in group.ann.get("gamechanger").text


def test_after_moving_on_the_mc_places_capsules_and_a_passed_key_opens_them(group):
    mc, vesper = group.mc, group.ann.character
    ready(group, group.ann)
    choose(group, rule="each-for-themself")
    turn_key(group.ann)
    mc.does("remove-seat", group.ann.seat)
    mc.does("move-on")
    assert "A capsule, and where it lies" in mc.get("gamechanger").text
    mc.does("place-capsule", name="Under the pump")
    assert "Under the pump" not in group.bo.get("gamechanger").text
    capsule = group.table.threats.get()
    mc.does("reveal", "threat", capsule, on=1)
    group.bo.does("claim", vesper)
    group.bo.does("open-capsule", vesper, capsule)
    assert group.table.lost_swords.get().pilot == vesper
