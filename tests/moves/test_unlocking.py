import pytest

from moves.rulebook import edition
from moves.rules.unlocking import read_lock


@pytest.mark.parametrize(
    ("rule", "players", "keys", "more", "expected"),
    [
        ("first-key", "ABC", "", {}, (0, 1, False, "")),
        ("first-key", "ABC", "C", {}, (1, 1, True, "")),
        ("two-keys", "ABC", "A", {}, (1, 2, False, "")),
        ("two-keys", "ABC", "AB", {}, (2, 2, True, "")),
        ("two-keys", "BC", "AB", {}, (1, 2, False, "")),
        ("key-then-deed", "ABC", "AB", {}, (1, 1, False, "")),
        ("key-then-deed", "ABC", "", {"deed_done": True}, (0, 1, False, "")),
        ("key-then-deed", "ABC", "A", {"deed_done": True}, (1, 1, True, "")),
        ("each-for-themself", "ABC", "B", {}, (1, 3, False, "B")),
        ("last-key", "ABC", "AB", {}, (2, 3, False, "")),
        ("last-key", "AB", "AB", {}, (2, 2, True, "")),
        ("last-key", "ABC", "AB", {"excused": "C"}, (2, 2, True, "")),
        ("last-key", "AB", "", {"excused": "AB"}, (0, 1, False, "")),
        ("last-key", "", "", {}, (0, 1, False, "")),
    ],
)
def test_each_rule_opens_when_it_should(rule, players, keys, more, expected):
    lock = read_lock(edition("burned-over").unlock_rules[rule], list(players), list(keys), **more)
    assert (lock.keys_in, lock.keys_needed, lock.opens, "".join(lock.opens_for)) == expected
