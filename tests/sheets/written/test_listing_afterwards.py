"""What is added by hand to a sheet that was just typed in isn't counted again."""

import pytest

from campaigns.events.changes import acting
from campaigns.house_rules import custom_content
from sheets.characters.events import CharacterChanged
from sheets.written.sheet import WrittenGear, WrittenHx, WrittenSheet, WrittenTrapping
from tests.sheets.written.support import enter
from tests.support.files import upload
from tests.support.group import Group, words_in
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


@pytest.mark.parametrize(
    ("edition", "armor"), [("burned-over", "heavy-armor"), ("first-edition", "armor-2"), ("second-edition", "armor-2")]
)
def test_armor_set_by_hand_after_the_short_form_is_not_doubled(db, edition, armor):
    group = Group(edition)
    cy = group.seat("Cy")
    cy.does("make-character")
    cy.does("type-in", cy.character, playbook="angel", name="Dune")
    for value in (1, 2):
        cy.does("set-number", cy.character, "armor", value=value)
    cy.gains(armor)
    assert rating(cy, "armor") == 2
    cy.does("take-harm", cy.character, amount=3)
    assert cy.character.harm == 1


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
    "play",
    [
        lambda group, cy: cy.rolls("cool", 3, 4),
        lambda group, cy: group.mc.does("start-session"),
        lambda group, cy: cy.does("finish-listing", cy.character),
    ],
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
    cy.gains("brain-frequency-resonator")
    assert rating(cy, "psi") == 3


def test_the_catalogue_says_so_until_the_sheet_is_complete(group):
    cy = typed_in(group, psi=1)
    assert "just typed in" in words_in(cy.get("catalogue", cy.character))
    assert "Only Dune’s player" in group.bo.is_refused("finish-listing", cy.character)
    finishing = cy.does("finish-listing", cy.character)
    assert cy.does("finish-listing", cy.character) is None
    assert "just typed in" not in words_in(cy.get("catalogue", cy.character))
    cy.undoes(finishing)
    cy.gains("brain-frequency-resonator")
    assert rating(cy, "psi") == 1


def test_a_sheet_from_a_file_counts_what_is_added(group):
    cy, di = typed_in(group, psi=1), group.seat("Di")
    cy.rolls("cool", 3, 4)
    di.post("bring-character", file=upload(cy.get("download-character", cy.character).content))
    di.gains("brain-frequency-resonator")
    assert rating(di, "psi") == 2


def test_a_box_ticked_by_hand_changes_no_stat(group):
    cy = typed_in(group, "angel", stats={"cool": 1, "sharp": 1})
    stats = cy.character.stats
    for place in range(len(cy.character.playbook.improvements)):
        cy.does("tick-improvement", cy.character, f"angel-{place}", on=1)
    assert (cy.character.stats, cy.character.decisions.count()) == (stats, 0)


def test_a_feature_does_not_bring_a_trapping_that_is_there(group):
    cy = typed_in(group, trappings=(WrittenTrapping("maestros-venue"), WrittenTrapping("bouncer")))
    venue = next(each for each in cy.character.trappings.all() if each.plan.key == "maestros-venue")
    for place in (1, 2):
        cy.does("pick-feature", venue, "security", place=place, on=1)
    assert [each.plan.key for each in cy.character.trappings.all()].count("bouncer") == 1
    assert cy.character.items.filter(name=group.table.rules.gear["house-shotgun"].name).count() == 1


def test_armor_listed_in_parts_goes_when_it_is_put_away(group):
    key = custom_content.new_key()
    move = {"key": key, "name": "Thick hide", "text": "It stops a lot.", "standing": [{"kind": "armor", "amount": 1}]}
    with acting(group.mc.seat) as change:
        custom_content.keep(change, {"moves": {key: move}})
        change.log(CharacterChanged(), "MC", "writes a move")
    cy = typed_in(group, "", armor=3)
    cy.gains("heavy-armor")
    armor = cy.character.items.get()
    cy.gains(key)
    assert rating(cy, "armor") == 3
    cy.does("edit-item", armor, "stowed", on=1)
    assert rating(cy, "armor") == 1


def test_a_second_edition_latecomer_is_asked_only_for_this_sessions_lifestyle(db):
    group = Group("second-edition")
    group.mc.does("start-session")
    cy = typed_in(group, "angel", highlights=("cool", "hot"), barter=3)
    assert [prompt.kind for prompt in cy.character.prompts.all()] == ["lifestyle"]
    assert (cy.character.highlights, cy.character.barter, cy.character.decisions.count()) == (["cool", "hot"], 3, 0)


def test_an_outsider_from_creation_is_not_listed_twice(group):
    cy = group.seat("Cy")
    cy.does("make-character")
    cy.does("add-outsider", cy.character, name="Alice")
    enter(cy, WrittenSheet(hx=(WrittenHx("Alice", value=2),)))
    assert (list(cy.character.outsiders.values()), list(cy.character.hx.values())) == (["Alice"], [2])
