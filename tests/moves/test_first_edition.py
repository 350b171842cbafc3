"""Pins the first edition's counts and figures, so that a slip in the data shows."""

import pytest

from moves.rulebook import edition

FIRST = edition("first-edition")

# How many moves each playbook lists, how many of them are fixed, and how many more are picked.
MOVE_COUNTS = {
    "angel": (6, 0, 2),
    "battlebabe": (6, 0, 2),
    "brainer": (6, 0, 2),
    "chopper": (2, 2, 0),
    "driver": (6, 1, 1),
    "gunlugger": (7, 0, 3),
    "hardholder": (2, 2, 0),
    "hocus": (6, 1, 2),
    "operator": (5, 1, 1),
    "savvyhead": (6, 0, 2),
    "skinner": (5, 0, 2),
}
WEAPONS_BY_HARM = {
    0: "stun-gun",
    1: "wrist-crossbow pain-wave-projector",
    2: "38-revolver sleeve-pistol 9mm silenced-9mm antique-handgun smg hunting-rifle crossbow"
    " big-knife crowbar many-knives hidden-knives ornate-dagger",
    3: "magnum shotgun sawed-off assault-rifle mg silenced-sniper-rifle machete ornate-sword scalpels",
    4: "grenades grenade-tube grenade-launcher",
}


def test_there_are_eleven_playbooks():
    assert list(FIRST.playbooks) == list(MOVE_COUNTS)


@pytest.mark.parametrize("key", MOVE_COUNTS)
def test_a_playbook_is_whole(key):
    playbook = FIRST.playbooks[key]
    assert (len(playbook.moves), len(playbook.fixed), playbook.picks) == MOVE_COUNTS[key]
    assert len(playbook.improvements) == 10
    assert len(playbook.stat_lines) == 4
    assert (len(playbook.names), len(playbook.looks)) == (8, 6)
    assert FIRST.moves[playbook.special].kind == "special"


def test_each_playbook_move_is_in_one_playbook():
    listed = [key for playbook in FIRST.playbooks.values() for key in playbook.moves]
    assert sorted(listed) == sorted(key for key, move in FIRST.moves.items() if move.kind == "playbook")


def test_only_four_improvements_raise_a_stat_to_three():
    raised = {
        (playbook.key, effect.stat)
        for playbook in FIRST.playbooks.values()
        for box in playbook.improvements
        for effect in box.effects
        if effect.kind == "change" and effect.cap != 2
    }
    assert raised == {("angel", "sharp"), ("chopper", "hard"), ("hardholder", "hard"), ("operator", "cool")}


def test_every_basic_move_advances_but_help_and_interfere():
    basic = [move for move in FIRST.moves.values() if move.kind == "basic"]
    assert len(basic) == 9
    assert [move.key for move in basic if not move.advanced] == ["help", "interfere"]


@pytest.mark.parametrize(
    ("key", "full", "partial"),
    [
        ("seize-by-force", 3, 2),
        ("read-a-sitch", 3, 1),
        ("read-a-person", 3, 1),
        ("stabilize", 1, 2),
        ("dangerous-and-sexy", 2, 1),
        ("pack-alpha", 3, 1),
        ("hypnotic", 3, 2),
    ],
)
def test_picks_on_a_hit(key, full, partial):
    move = FIRST.moves[key]
    assert (move.full.choices[0].count, move.partial.choices[0].count) == (full, partial)


def test_weapon_harms():
    harms = {key: gear.harm for key, gear in FIRST.gear.items() if gear.harm is not None}
    assert harms == {key: harm for harm, keys in WEAPONS_BY_HARM.items() for key in keys.split()}


def test_every_tag_on_a_trapping_is_explained():
    for trapping in FIRST.trappings.values():
        added = [feature.adds for group in trapping.groups for feature in group.features]
        assert {tag for words in (trapping.words, *added) for tag in words.get("tags", ())} <= set(FIRST.tags)
