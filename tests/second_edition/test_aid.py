"""What laying down fire and keeping an eye out give to an ally."""

import pytest

from tests.apocalypse.fights.test_dealing_harm import blow
from tests.apocalypse.fights.test_fights import known
from tests.second_edition.fighting import arm, deal_from
from tests.support.group import Group, fresh, words_in


@pytest.fixture
def group(db):
    group = Group("second-edition")
    arm(group, group.ann, harm=2)
    return group


@pytest.fixture
def lookout(group):
    """Marrow holds 3."""
    return group.bo.rolls("keep-an-eye-out", 6, 6)


def chips(person):
    return [str(bonus) for bonus in person.character.bonuses.all()]


def test_an_extra_pick_waits_for_a_battle_move_counts_on_a_miss_and_is_used_once(group, lookout):
    ann = group.ann
    group.bo.picks(lookout, "extra pick", ally=ann.character)
    assert ann.rolls("read-a-sitch", 4, 4).allowed == [1]
    assert ann.rolls("lay-down-fire", 4, 4).allowed == [2]
    assert "+1 pick from Marrow’s lookout" in chips(ann)
    assert ann.rolls("seize-by-force", 1, 1).allowed == [2]
    assert ann.rolls("seize-by-force", 1, 1).allowed == [1]


@pytest.mark.parametrize(("die", "allowed"), [(1, [1, 1]), (4, [2]), (6, [2])])
def test_an_extra_pick_in_single_combat_is_the_rollers_and_repeats_nothing(group, lookout, die, allowed):
    group.bo.picks(lookout, "extra pick", ally=group.ann.character)
    assert group.ann.rolls("single-combat", die, die).allowed[: len(allowed)] == allowed


def test_it_goes_onto_a_card_after_the_roll_and_undoes_with_the_pick_that_it_gave(group, lookout):
    ann, bo = group.ann, group.bo
    card = ann.rolls("seize-by-force", 1, 1)
    ann.picks(card, "shaken")
    assert "Now, on Seize by force (2)" in words_in(bo.get("ask-ally", lookout, choice=0, place=0))
    given = bo.picks(lookout, "extra pick", onto=card)
    assert (fresh(card).allowed, chips(ann)) == ([2], [])
    assert "already picked" in ann.is_refused("pick", card, choice=0, place=2)
    ann.picks(card, "1 more harm")
    group.mc.undoes(given)
    assert (fresh(card).allowed, card.picks.count(), chips(ann)) == ([1], 1, [])
    assert bo.character.holds.get().points == 3
    group.mc.does("redo", given)
    assert fresh(card).allowed == [2]


def test_it_cannot_go_onto_another_move_a_dealt_card_or_the_giver(group, lookout):
    ann, bo = group.ann, group.bo
    assert "too late" in bo.is_refused("pick", lookout, choice=0, place=0, onto=ann.rolls("go-aggro", 4, 4))
    card = ann.rolls("seize-by-force", 4, 4, target=known(group, "Gravel"))
    deal_from(group, card)
    assert "too late" in bo.is_refused("pick", lookout, choice=0, place=0, onto=card)
    assert "another character" in bo.is_refused("pick", lookout, choice=0, place=0, ally=bo.character)
    ann.is_refused("pick", lookout, choice=0, place=0, ally=ann.character)


def test_switching_it_off_gives_it_back_and_so_does_undoing_the_roll(group, lookout):
    ann = group.ann
    given = group.bo.picks(lookout, "extra pick", ally=ann.character)
    card = ann.rolls("seize-by-force", 4, 4)
    group.bo.is_refused("undo", given)
    switched = ann.does("switch-modifier", card, place=len(card.modifiers) - 1)
    assert (fresh(card).allowed, len(chips(ann))) == ([2], 1)
    ann.undoes(switched)
    group.mc.undoes(card.event)
    assert len(chips(ann)) == 1


def test_a_bare_roll_takes_it_on_becoming_a_battle_move(group, lookout):
    group.bo.picks(lookout, "extra pick", ally=group.ann.character)
    card = group.ann.rolls("hard", 4, 4)
    group.ann.does("become-move", card, "seize-by-force")
    assert (fresh(card).allowed, chips(group.ann)) == ([3], [])


def test_support_stays_with_its_ally_when_the_card_changes_and_goes_when_unpicked(group):
    ann, bo = group.ann, group.bo
    card = bo.rolls("lay-down-fire", 4, 4)
    bo.picks(card, "Support", ally=ann.character)
    group.mc.does("amend", card, amount=3)
    bo.does("name-target", card, target=group.seat("Cy", "Tinder").character)
    assert len(chips(ann)) == 1
    bo.does("unpick", card.picks.get())
    assert chips(ann) == []


@pytest.mark.parametrize("when", ["before", "after", "with no card"])
def test_more_harm_counts_once_however_it_is_dealt(group, lookout, when):
    ann, gravel = group.ann, known(group, "Gravel")
    if when != "after":
        group.bo.picks(lookout, "1 more harm", ally=ann.character)
    if when == "with no card":
        group.mc.does("deal-harm", **blow(gravel, amount=2, attacker=ann.character.id))
    else:
        card = ann.rolls("go-aggro", 5, 5, target=gravel)
        if when == "after":
            group.bo.picks(lookout, "1 more harm", onto=card)
        deal_from(group, card)
    assert (fresh(gravel).harm, chips(ann)) == (3, [])


def test_less_harm_comes_off_the_next_blow_and_returns_if_that_is_undone(group, lookout):
    ann = group.ann
    group.bo.picks(lookout, "1 less harm", ally=ann.character)
    ann.does("take-harm", ann.character, amount=1, harm_type="s")
    hit = ann.does("take-harm", ann.character, amount=3)
    assert (ann.character.harm, chips(ann)) == (2, [])
    assert "−1 from Marrow’s warning" in hit.detail
    ann.undoes(hit)
    ann.does("switch-bonus", ann.character.bonuses.get())
    group.mc.does("deal-harm", **blow(ann.character, amount=3))
    assert (ann.character.harm, len(chips(ann))) == (3, 1)


def test_a_direction_counts_on_each_roll_that_follows_it_and_never_twice(group, lookout):
    ann = group.ann
    card = ann.rolls("act-under-fire", 3, 3)
    for _ in range(2):
        group.bo.picks(lookout, "direction", onto=card)
    assert (fresh(card).total, fresh(card).band, len(chips(ann))) == (7, "partial", 1)
    later = ann.rolls("act-under-fire", 3, 3)
    ann.does("switch-modifier", later, place=1, on=1)
    assert fresh(later).total == 7


def test_aid_for_an_npc_only_spends_the_hold(group, lookout):
    assert "An NPC" in words_in(group.bo.get("ask-ally", lookout, choice=0, place=2))
    assert "An NPC" not in words_in(group.bo.get("ask-ally", lookout, choice=0, place=0))
    group.bo.picks(lookout, "1 more harm")
    assert (group.bo.character.holds.get().points, chips(group.ann), chips(group.bo)) == (2, [], [])


def test_the_battles_end_takes_the_hold_and_the_aid_that_is_unused(group, lookout):
    ann, bo = group.ann, group.bo
    bo.picks(lookout, "direction", ally=ann.character)
    bo.picks(bo.rolls("lay-down-fire", 4, 4), "Support", ally=ann.character)
    hold = bo.character.holds.get()
    assert "The battle is over" in bo.page.text
    assert "The battle is over" in words_in(group.mc.get("hold", hold))
    ended = bo.does("set-hold", hold, value=0)
    assert (bo.character.holds.count(), chips(ann)) == (0, ["+1 pick from Marrow’s support"])
    assert "The battle is over" not in bo.page.text
    bo.undoes(ended)
    assert (bo.character.holds.get().points, len(chips(ann))) == (2, 2)


def test_hold_from_an_earlier_battle_lapses_with_the_next_roll_or_the_session(group, lookout):
    bo = group.bo
    again = bo.rolls("keep-an-eye-out", 4, 4)
    assert bo.character.holds.get().points == 2
    group.mc.undoes(again.event)
    assert bo.character.holds.get().points == 3
    group.mc.does("start-session")
    group.mc.does("end-session")
    assert not bo.character.holds.exists()
