"""Two cards in one exchange, and what one round hands on to the next."""

import pytest
from django.test import Client

from campaigns.models import Table
from sheets.harm.fighters import HARM_TAKEN
from sheets.rolls.open_cards import partner_of
from tests.apocalypse.fights.test_dealing_harm import as_opened, blow
from tests.apocalypse.fights.test_fights import known, own_form
from tests.second_edition.fighting import arm, deal_from, lead_a_gang, says
from tests.support.files import upload
from tests.support.group import Group, fresh


@pytest.fixture
def group(db):
    group = Group("second-edition")
    arm(group, group.ann, harm=3, armor=1)
    arm(group, group.bo, harm=2)
    return group


@pytest.fixture
def pair(group):
    """Vesper takes 1 less. Marrow deals 1 more and takes 1 less. So she takes 1, and he 2."""
    first = group.ann.rolls("single-combat", 4, 4, target=group.bo.character)
    group.ann.picks(first, "1 less harm")
    return first, group.bo.rolls("single-combat", 5, 5, target=group.ann.character)


def takes(person, **source):
    return person.does("take-harm", person.character, **own_form(person, **source))


def exchange(group, way, first, second):
    if way in ("the first card", "the second card"):
        deal_from(group, first if way == "the first card" else second)
    elif way == "each other's cards":
        takes(group.bo, card=first.id)
        takes(group.ann, card=second.id)
    else:
        takes(group.bo, answers=second.id)
        takes(group.ann, answers=first.id)


def harms(group):
    return group.ann.character.harm, group.bo.character.harm


def is_settled(*cards):
    return all(fresh(card).harm_dealt and fresh(card).harm_returned for card in cards)


def go_on(group, card, opponent):
    says(group.ann, card, "round-roller", "Go on")
    says(opponent, card, "round-target", "Go on")
    return group.ann.does("next-round", card, die1=4, die2=4).roll


every_way = pytest.mark.parametrize("way", ["the first card", "the second card", "each other's cards", "their own"])


@every_way
def test_a_pair_holds_whatever_either_rolls_before_the_harm(group, pair, way):
    for person in (group.ann, group.bo):
        person.rolls("read-a-sitch", 4, 4)
    exchange(group, way, *pair)
    assert (harms(group), is_settled(*pair)) == ((1, 2), True)


@every_way
def test_an_opponent_who_answers_with_a_gang_takes_the_harm_on_it(group, way):
    gang = lead_a_gang(group.bo)
    first = group.ann.rolls("seize-by-force", 4, 4, target=group.bo.character)
    second = group.bo.rolls("seize-by-force", 4, 4, target=group.ann.character)
    group.bo.does("wield", second, weapon=gang.id)
    exchange(group, way, first, second)
    assert (harms(group), fresh(gang).counters[HARM_TAKEN]) == ((2, 0), 1)


def test_a_stray_blow_does_not_take_the_place_of_the_opponents(group, pair):
    group.mc.does("deal-harm", **blow(group.ann.character, amount=3))
    assert harms(group) == (2, 0)
    deal_from(group, pair[0])
    assert harms(group) == (3, 2)


def test_the_opponents_blow_typed_in_with_no_card_is_not_asked_for_again(group, pair):
    group.ann.does("take-harm", group.ann.character, amount=3, attacker=group.bo.character)
    assert "take the harm" not in group.ann.page.text
    deal_from(group, pair[1])
    assert harms(group) == (1, 2)


def test_rolling_too_after_the_return_blow_was_taken_does_not_deal_it_twice(group):
    first = group.ann.rolls("seize-by-force", 4, 4, target=group.bo.character)
    takes(group.ann, answers=first.id)
    second = group.bo.rolls("seize-by-force", 4, 4, target=group.ann.character)
    assert "isn’t dealt again" in group.bo.page.text
    deal_from(group, second)
    assert harms(group) == (1, 3)


def test_harm_taken_late_belongs_to_its_own_round(group, pair):
    later = go_on(group, pair[0], group.bo)
    reply = group.bo.rolls("single-combat", 4, 4, target=group.ann.character)
    exchange(group, "each other's cards", *pair)
    assert (harms(group), is_settled(*pair)) == ((1, 2), True)
    assert not any(fresh(card).harm_dealt or fresh(card).harm_returned for card in (later, reply))


def test_another_target_or_an_undo_parts_the_pair(group, pair):
    first, second = pair
    parted = group.ann.does("name-target", first, target=known(group, "Gravel"))
    assert (fresh(first).exchange, fresh(second).exchange) == ({}, {"round": 1})
    group.ann.undoes(parted)
    assert partner_of(fresh(first)) == second
    group.mc.undoes(second.event)
    assert "Roll too" in group.bo.page.text
    group.mc.does("redo", second.event)
    assert partner_of(fresh(first)) == second


def test_a_typed_weapon_comes_back_each_round_for_the_mc_and_the_player(group):
    gravel = known(group, "Gravel")
    first = group.ann.rolls("single-combat", 4, 4, target=gravel)
    dealt = deal_from(group, first, **{"back-amount": 1, "back-ap": "on", "back-weapon": "ice pick"})
    second = go_on(group, first, group.mc)
    assert as_opened(group, card=second.id)["back-weapon"] == ["ice pick"]
    deal_from(group, second)
    third = go_on(group, second, group.mc)
    takes(group.ann, answers=third.id)
    assert group.ann.character.harm == 3

    group.ann.does("name-target", third, target=known(group, "Rot"))
    assert as_opened(group, card=third.id)["back-amount"] == [""]
    group.mc.is_refused("undo", dealt)
    group.mc.undoes(first.event)
    assert group.ann.character.harm == 0


def test_an_npcs_own_weapon_is_read_afresh_each_round(group):
    gravel = known(group, "Gravel", deals=2)
    first = group.ann.rolls("single-combat", 4, 4, target=gravel)
    deal_from(group, first)
    group.mc.does("prep-number", "threat", gravel, "deals", value=4)
    deal_from(group, go_on(group, first, group.mc))
    assert group.ann.character.harm == 1 + 3


def test_pairs_and_typed_weapons_survive_a_download(group, pair):
    duel = group.ann.rolls("single-combat", 4, 4, target=known(group, "Gravel"))
    deal_from(group, duel, **{"back-amount": 4})
    Client().post("/import/", {"file": upload(group.mc.get("download-table").getvalue())})
    first, second, duel = Table.objects.exclude(id=group.table_id).get().rolls.all()
    assert (partner_of(first), partner_of(second)) == (second, first)
    assert duel.exchange["typed_return"]["opponent"] == duel.aimed_at


def test_taking_the_return_blow_warns_of_picks_that_are_still_to_make(group):
    ann = group.ann
    card = ann.rolls("single-combat", 2, 2, target=known(group, "Gravel"))
    assert "still picks to make" in ann.get("ask-harm", ann.character, answers=card.id).text
    says(group.mc, card, "theirs", "takes 1 more")
    assert "still picks to make" not in ann.get("ask-harm", ann.character, answers=card.id).text


def test_there_is_no_next_round_against_an_npc_who_has_been_deleted(group):
    gravel = known(group, "Gravel")
    card = group.ann.rolls("single-combat", 4, 4, target=gravel)
    says(group.ann, card, "round-roller", "Go on")
    says(group.mc, card, "round-target", "Go on")
    gravel.delete()
    assert "Gravel is no longer at the table" in group.ann.is_refused("next-round", card)


@every_way
def test_one_who_counts_as_a_gang_does_so_against_another_character(group, way):
    group.bo.gains("not-to-be-fucked-with")
    first = group.ann.rolls("seize-by-force", 4, 4, target=group.bo.character)
    exchange(group, way, first, group.bo.rolls("single-combat", 4, 4, target=group.ann.character))
    assert harms(group) == (2, 2)


@pytest.mark.parametrize("both_went_on", [False, True])
def test_a_duel_ends_with_the_npcs_death(group, both_went_on):
    gravel = known(group, "Gravel", deals=2)
    card = group.ann.rolls("single-combat", 4, 4, target=gravel)
    deal_from(group, card)
    if both_went_on:
        says(group.ann, card, "round-roller", "Go on")
        says(group.mc, card, "round-target", "Go on")
    asked = "roll round 2" if both_went_on else "Stop or go on"
    group.load_pages()
    died = group.mc.does("set-gone", gravel, value="dead")
    for person in (group.ann, group.mc):
        assert "Gravel is dead, and the fight is over" in person.page.text
        assert asked not in person.page.text
    group.ann.is_refused("next-round", card)
    group.mc.undoes(died)
    assert asked in group.ann.page.text


@pytest.mark.parametrize("rolled_too", [False, True])
def test_the_opponent_can_start_the_next_round(group, rolled_too):
    ann, bo = group.ann, group.bo
    first = ann.rolls("single-combat", 4, 4, target=bo.character)
    if rolled_too:
        bo.rolls("single-combat", 4, 4, target=ann.character)
    says(ann, first, "round-roller", "Go on")
    says(bo, first, "round-target", "Go on")
    assert "Roll round 2" in bo.page.text
    second = bo.does("next-round", first, die1=4, die2=4).roll
    assert (second.character, second.target, second.round, second.blow.total) == (bo.character, ann.character, 2, 2)
    assert "already been rolled" in ann.is_refused("next-round", first)
    reply = ann.rolls("single-combat", 4, 4, target=bo.character)
    assert (partner_of(reply), reply.round) == (second, 2)


def test_a_duel_ends_with_a_characters_death(group, pair):
    deal_from(group, pair[0])
    group.mc.does("deal-harm", **blow(group.bo.character, amount=6))
    group.load_pages()
    assert "Stop or go on" in group.ann.page.text
    group.bo.decides("Die")
    assert "Marrow is dead, and the fight is over" in group.ann.page.text
    assert "Stop or go on" not in group.ann.page.text


def test_a_later_death_does_not_rewrite_how_a_duel_ended(group):
    gravel = known(group, "Gravel")
    card = group.ann.rolls("single-combat", 4, 4, target=gravel)
    says(group.ann, card, "round-roller", "Go on")
    says(group.mc, card, "round-target", "Stop")
    says(group.mc, card, "split-target", "Run")
    group.mc.does("set-gone", gravel, value="dead")
    assert "Gravel runs." in group.ann.get("play").text


@pytest.mark.parametrize("route", ["discard-prep", "reveal"])
def test_a_duel_ends_when_the_npc_is_deleted_or_hidden(group, route):
    gravel = known(group, "Gravel")
    card = group.ann.rolls("single-combat", 4, 4, target=gravel)
    says(group.ann, card, "round-roller", "Go on")
    says(group.mc, card, "round-target", "Go on")
    group.load_pages()
    removal = group.mc.does(route, "threat", gravel)
    assert "Gravel is no longer at the table, and the fight is over" in group.ann.page.text
    assert "round 2" not in group.ann.page.text
    group.mc.undoes(removal)
    assert "Roll round 2" in group.ann.page.text


@pytest.mark.parametrize(("deleted", "staying", "name"), [("bo", "ann", "Marrow"), ("ann", "bo", "Vesper")])
def test_a_duel_ends_when_either_character_is_deleted(group, deleted, staying, name):
    card = group.ann.rolls("single-combat", 4, 4, target=group.bo.character)
    says(group.ann, card, "round-roller", "Go on")
    says(group.bo, card, "round-target", "Go on")
    group.load_pages()
    group.mc.does("delete-character", getattr(group, deleted).character)
    page = getattr(group, staying).page
    assert f"{name} is no longer at the table, and the fight is over" in page.text
    assert "round 2" not in page.text
