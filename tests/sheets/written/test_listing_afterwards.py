"""What is added by hand to a sheet that was just typed in isn't counted again."""

import pytest

from sheets.written.sheet import WrittenGear, WrittenSheet, WrittenTrapping
from tests.sheets.written.support import enter
from tests.support.group import words_in
from tests.support.waiting import waiting_for


def typed_in(group, playbook="volatile", **written):
    cy = group.seat("Cy")
    enter(cy, WrittenSheet(playbook=playbook, name="Dune", **written))
    return cy


def rating(person, name):
    return person.character.sheet.rating(name)


def test_armor_listed_afterwards_is_the_armor_that_was_typed(group):
    cy = typed_in(group, armor=2)
    listing = cy.does("acquire", cy.character, "gear", "heavy-armor")
    assert rating(cy, "armor") == 2
    assert "Armor stays at 2" in listing.notes[0]
    stowing = cy.does("edit-item", cy.character.items.last(), "stowed", on=1)
    assert rating(cy, "armor") == 0
    cy.undoes(stowing)
    cy.undoes(listing)
    assert rating(cy, "armor") == 2


def test_armor_set_by_hand_after_the_short_form_is_not_doubled(group):
    cy = group.seat("Cy")
    cy.does("make-character")
    cy.does("type-in", cy.character, playbook="volatile", name="Dune")
    for value in (1, 2):
        cy.does("set-number", cy.character, "armor", value=value)
    cy.gains("heavy-armor")
    assert rating(cy, "armor") == 2


def test_armor_in_ones_own_words_is_not_doubled(group):
    cy = typed_in(group, armor=2)
    cy.does("invent-gear", cy.character, name="Road signs")
    for value, total in ((1, 2), (2, 2), (3, 3)):
        cy.does("edit-item", cy.character.items.last(), "armor", value=value)
        assert rating(cy, "armor") == total


def test_better_armor_listed_beside_lesser_comes_to_the_typed_total(group):
    cy = typed_in(group, armor=2, gear=(WrittenGear(name="Jacket", armor=1),))
    cy.gains("heavy-armor")
    assert (rating(cy, "armor"), cy.character.armor) == (2, 0)


@pytest.mark.parametrize(("typed", "total"), [(1, 2), (2, 2), (3, 3)])
def test_armor_found_in_later_play_counts_if_it_is_better(group, typed, total):
    cy = typed_in(group, armor=typed)
    group.mc.does("start-session")
    cy.gains("heavy-armor")
    assert rating(cy, "armor") == total
    cy.does("discard", cy.character.items.last())
    assert rating(cy, "armor") == typed


def test_typed_armor_can_be_lowered_in_later_play_without_spoiling_other_armor(group):
    cy = typed_in(group, armor=2)
    group.mc.does("start-session")
    cy.does("set-number", cy.character, "armor", value=0)
    cy.gains("heavy-armor")
    assert rating(cy, "armor") == 2


def test_psi_from_gear_is_counted_once(group):
    cy = typed_in(group, "brain-picker", psi=2)
    cy.gains("brain-frequency-resonator")
    assert rating(cy, "psi") == 2
    cy.does("discard", cy.character.items.last())
    assert rating(cy, "psi") == 1
    cy.gains("brain-frequency-resonator")
    assert rating(cy, "psi") == 2


def test_barter_from_a_feature_is_counted_once(group):
    setup = group.table.rules.trappings["luxe-setup"]
    ((key, place),) = [
        (each.key, place) for each in setup.groups for place, feature in enumerate(each.features) if feature.standing
    ]
    cy = typed_in(group, "luminous", barter=2)
    for on, total in ((True, 2), (False, 1), (True, 2)):
        cy.does("pick-feature", cy.character.trappings.get(), key, place=place, on=on)
        assert rating(cy, "barter") == total


def test_a_move_changes_no_number_and_asks_nothing(group):
    cy = typed_in(group, "hocus", stats={"weird": 2}, psi=1)
    group.watch(cy.seat)
    waiting = waiting_for(cy)
    cy.gains("embrace-the-maelstrom", "the-minds-fraying-edge", "out-on-the-edge", "ambulance")
    dune = cy.character
    assert (dune.stats["weird"], rating(cy, "psi"), waiting_for(cy)) == (2, 1, waiting)
    assert [each.plan.key for each in dune.trappings.all()] == ["cult", "ambulance"]


def test_a_move_does_not_bring_a_trapping_that_is_there(group):
    cy = typed_in(group, trappings=(WrittenTrapping("ambulance"),))
    cy.gains("ambulance")
    assert cy.character.trappings.count() == 1


def test_a_move_can_be_said_to_be_newly_gained(group):
    cy = typed_in(group, stats={"weird": 1}, psi=1)
    dialog = cy.get("move", "embrace-the-maelstrom", character=cy.character.id)
    assert "It’s newly gained" in words_in(dialog)
    cy.does("learn-move", cy.character, "embrace-the-maelstrom", newly_gained=1)
    assert (cy.character.stats["weird"], rating(cy, "psi")) == (2, 2)


@pytest.mark.parametrize(
    "play", [lambda group, cy: cy.rolls("cool", 3, 4), lambda group, cy: group.mc.does("start-session")]
)
def test_once_play_begins_everything_counts(group, play):
    cy = typed_in(group, stats={"weird": 1}, psi=1)
    play(group, cy)
    cy.gains("embrace-the-maelstrom", "brain-frequency-resonator")
    assert (cy.character.stats["weird"], rating(cy, "psi")) == (2, 3)


def test_an_improvement_counts_at_once(group):
    cy = typed_in(group, "angel", stats={"weird": 1}, psi=1, xp=6)
    boxes = cy.character.playbook.improvements
    place = next(place for place, box in enumerate(boxes) if getattr(box.effects[0], "of", "") == "other_moves")
    cy.does("improve", cy.character, f"angel-{place}")
    cy.decides("Embrace the maelstrom")
    assert (cy.character.stats["weird"], rating(cy, "psi")) == (2, 2)
