"""Pins the counts and figures of the Burned Over content."""

import pytest

from moves.rulebook import edition

BOOK = edition("burned-over")
# How many moves each playbook lists, how many it is given, and how many it picks.
MOVES = {
    "angel": (7, 0, 2),
    "brain-picker": (5, 0, 2),
    "gearcutter": (5, 0, 2),
    "harrier": (5, 1, 1),
    "hocus": (5, 0, 2),
    "lawmaker": (5, 1, 1),
    "luminous": (5, 0, 2),
    "maestro-d": (5, 0, 2),
    "operator": (5, 0, 2),
    "restless": (5, 0, 2),
    "standout": (1, 1, 0),
    "volatile": (5, 0, 2),
}


def test_there_are_twelve_playbooks() -> None:
    assert len(BOOK.playbooks) == 12
    assert set(BOOK.playbooks) == set(MOVES)


@pytest.mark.parametrize("key", MOVES)
def test_a_playbook_has_its_moves_and_suggestions(key: str) -> None:
    playbook = BOOK.playbooks[key]
    assert (len(playbook.moves), len(playbook.fixed), playbook.picks) == MOVES[key]
    assert (len(playbook.names), len(playbook.looks)) == (8, 6)


@pytest.mark.parametrize("key", [key for key in MOVES if key != "standout"])
def test_a_full_playbook_has_ten_boxes_four_stat_lines_and_two_ways_to_scavenge(key: str) -> None:
    playbook = BOOK.playbooks[key]
    assert (len(playbook.improvements), len(playbook.stat_lines), len(playbook.scavenge)) == (10, 4, 2)


def test_the_standout_places_its_stats_and_never_improves() -> None:
    standout = BOOK.playbooks["standout"]
    assert standout.stat_set == (1, 1, 0, 0, -1)
    assert not standout.improvements
    assert not standout.hx_tracked


@pytest.mark.parametrize(
    ("key", "full", "partial"),
    [
        ("attack-someone", 3, 2),
        ("do-battle", 3, 2),
        ("read-a-person", 3, 2),
        ("read-a-situation", 3, 1),
        ("in-your-care", 2, 1),
        ("healing-touch", 3, 2),
        ("deep-brain-scan", 2, 1),
        ("frenzy", 3, 1),
        ("ears-in-the-walls", 3, 2),
        ("hunter", 3, 2),
    ],
)
def test_a_hit_gives_its_picks(key: str, full: int, partial: int) -> None:
    move = BOOK.moves[key]
    assert (move.full.choices[0].count, move.partial.choices[0].count) == (full, partial)


@pytest.mark.parametrize(
    ("key", "harm", "harm_type", "count"),
    [
        ("big-knife", 2, "harm", 0),
        ("machete", 3, "harm", 0),
        ("nailgun", 1, "harm", 0),
        ("crude-pistol", 3, "harm", 2),
        ("revolver", 3, "harm", 5),
        ("sawed-off", 4, "harm", 3),
        ("pack-rifles", 4, "harm", 13),
        ("stun-gun", 0, "s", 0),
        ("rpg", 2, "environ", 3),
    ],
)
def test_a_weapon_has_its_harm_and_ammunition(key: str, harm: int, harm_type: str, count: int) -> None:
    weapon = BOOK.gear[key]
    assert (weapon.harm, weapon.harm_type, weapon.count) == (harm, harm_type, count)


def test_the_angel_kit_starts_partly_spent() -> None:
    stock = BOOK.trappings["angel-kit"].counters["stock"]
    assert (stock.start, stock.most) == (35, 55)


def test_every_move_has_a_short_trigger() -> None:
    assert [move.key for move in BOOK.moves.values() if not 0 < len(move.when) <= 42] == []
