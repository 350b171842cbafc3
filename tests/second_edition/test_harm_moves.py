"""The moves that follow harm, and harm that fills no segments."""

import pytest
from lxml import html

from tests.apocalypse.fights.test_dealing_harm import blow, npc
from tests.support.group import Group, fresh
from tests.support.recaps import told


@pytest.fixture
def group(db):
    return Group("second-edition")


def offers(person):
    return list(person.character.prompts.filter(done=False))


def test_each_wound_offers_the_harm_move_in_one_tap_with_its_own_harm(group):
    ann = group.ann
    ann.does("take-harm", ann.character, amount=1)
    ann.does("take-harm", ann.character, amount=2)
    first, second = offers(ann)
    assert "Suffer harm: roll +2" in ann.page.text
    assert ann.rolls("suffer-harm", 3, 3, prompt=second).total == 8
    assert offers(ann) == [first]
    assert ann.rolls("suffer-harm", 3, 3).total == 7


def test_harm_that_armor_stops_offers_nothing(group):
    group.set(group.ann.character, armor=2)
    group.ann.does("take-harm", group.ann.character, amount=2)
    assert not offers(group.ann)


def test_the_mc_waives_it_from_the_entry(group):
    group.mc.does("deal-harm", **blow(group.ann.character, group.bo.character, amount=2))
    assert group.mc.page.text.count("Waive the harm move") >= 2
    assert "Waive" not in group.ann.page.text
    for person in (group.ann, group.bo):
        group.mc.does("skip-prompt", *offers(person))
    assert "Waive" not in group.mc.page.text
    assert "Suffer harm: roll" not in group.ann.page.text


def test_what_the_harm_move_adds_calls_for_no_second_roll(group):
    ann = group.ann
    ann.does("take-harm", ann.character, amount=2)
    group.mc.picks(ann.rolls("suffer-harm", 5, 5), "1 extra harm")
    assert (ann.character.harm, offers(ann)) == (3, [])


def test_what_the_harm_move_adds_is_not_the_attackers_doing(group):
    ann, attacker = group.ann, group.bo.character
    group.set(ann.character, hx={attacker.id: 0})
    ann.does("take-harm", ann.character, amount=2, attacker=attacker)
    group.mc.picks(ann.rolls("suffer-harm", 5, 5), "1 extra harm")
    assert (ann.character.harm, ann.character.hx[attacker.id]) == (3, 2)


@pytest.mark.parametrize(("harm_type", "key"), [("harm", "suffer-harm"), ("psi", "suffer-psi-harm")])
def test_undoing_the_harm_takes_its_move_along(group, harm_type, key):
    harmed = group.mc.does("deal-harm", **blow(group.ann.character, amount=1, harm_type=harm_type))
    roll = group.ann.rolls(key, 3, 3)
    assert roll.total == 7
    group.mc.undoes(harmed)
    assert fresh(roll.event).undone_by
    assert not group.ann.character.prompts.exists()


def test_psychic_harm_fills_no_segments_and_has_a_move_of_its_own(group):
    ann = group.ann
    ann.does("take-harm", ann.character, amount=1, harm_type="psi")
    assert (ann.character.harm, [offer.move for offer in offers(ann)]) == (0, ["suffer-psi-harm"])
    ann.rolls("suffer-psi-harm", 3, 3)
    assert "+1 Ψ-harm suffered" in group.bo.page.text


def test_only_the_mc_reads_what_psychic_harm_does_to_an_npc(group):
    gravel = npc(group)
    group.mc.does("deal-harm", **blow(gravel, amount=1, harm_type="psi"))
    assert "their mind gives way" in group.mc.page.text
    assert "their mind gives way" not in group.ann.page.text
    assert fresh(gravel).harm == 0


def test_stunning_disables_and_has_no_move(group):
    group.mc.does("deal-harm", **blow(group.ann.character, amount=0, harm_type="s"))
    assert "acting under fire" in group.ann.page.text
    assert (group.ann.character.harm, offers(group.ann)) == (0, [])


def test_choosing_psychic_harm_starts_the_mcs_form_at_the_usual_one(group):
    form = html.fromstring(group.mc.get("ask-deal-harm").text)
    assert form.xpath("//option[@value='psi']/@data-fill") == ['{"amount": 1}']


@pytest.mark.parametrize("key", ["suffer-harm", "suffer-psi-harm"])
def test_mishaps_on_a_ten_open_only_if_the_mc_picks_them(group, key):
    card = group.ann.rolls(key, 6, 6, amount=1)
    assert card.allowed == [1, 0]
    group.mc.picks(card, "two mishaps")
    assert fresh(card).allowed == [1, 2]


def test_the_recap_does_not_take_the_call_for_a_harm_move_for_hx(group):
    group.mc.does("start-session")
    group.ann.does("take-harm", group.ann.character, amount=1, harm_type="psi")
    lines = told(group)
    assert (lines["Vesper: Harm"], "Vesper: Hx" in lines) == (["Suffers Ψ-harm"], False)
