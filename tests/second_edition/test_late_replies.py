"""Roll too, pressed by an opponent who wasn't there when the first card was rolled."""

import pytest

from tests.second_edition.fighting import arm
from tests.second_edition.test_duels import every_way, exchange, harms, is_settled
from tests.support.group import Group


@pytest.fixture
def group(db):
    group = Group("second-edition")
    arm(group, group.ann, harm=3, armor=1)
    arm(group, group.bo, harm=2)
    return group


@every_way
@pytest.mark.parametrize("meanwhile", ["another roll", "another session"])
def test_rolling_too_answers_its_card_however_late(group, meanwhile, way):
    first = group.ann.rolls("single-combat", 4, 4, target=group.bo.character)
    group.ann.picks(first, "1 less harm")
    if meanwhile == "another roll":
        group.ann.rolls("read-a-sitch", 4, 4)
    else:
        group.mc.does("start-session")
    second = group.bo.rolls("single-combat", 5, 5, target=group.ann.character, reply_to=first.id)
    exchange(group, way, first, second)
    assert (harms(group), is_settled(first, second)) == ((1, 2), True)


def test_rolling_too_again_from_a_page_that_is_behind_is_refused(group):
    first = group.ann.rolls("single-combat", 4, 4, target=group.bo.character)
    reply = {"target": group.ann.character, "reply_to": first.id}
    group.bo.rolls("single-combat", 4, 4, **reply)
    assert "no longer waiting" in group.bo.is_refused("roll", group.bo.character, "single-combat", **reply)


def test_the_return_blow_is_in_the_dialog_of_a_card_that_no_longer_shows_it(group):
    card = group.ann.rolls("seize-by-force", 4, 4, target=group.bo.character)
    assert "Take the return blow" in group.ann.get("card", card).text


def test_variants_are_in_the_dialog_of_whoever_may_amend_the_card(group):
    card = group.ann.rolls("seize-by-force", 4, 4)
    assert "Make it a variant" in group.ann.get("card", card).text
    assert "Make it a variant" not in group.bo.get("card", card).text
