"""The small pieces of English that sentences are built with."""

import pytest

from moves.rules import words


@pytest.mark.parametrize(
    ("name", "possessive"),
    [
        ("Vesper", "Vesper’s"),
        ("Jess", "Jess’s"),
        ("Marcus", "Marcus’s"),
        ("Iris", "Iris’s"),
        ("Raiders", "Raiders’"),
        ("THE DOGS", "THE DOGS’"),
        ("Mother's", "Mother's"),
        ("The Sisters’", "The Sisters’"),
        ("Lil’", "Lil’s"),
        ("Dust Jr.", "Dust Jr.’s"),
    ],
)
def test_a_possessive_suits_the_end_of_the_name(name, possessive):
    assert words.possessive(name) == possessive


def test_a_pattern_takes_names_and_their_possessives():
    assert words.with_names("{owner}’s gang, for {owner}", owner="Bones") == "Bones’ gang, for Bones"


def test_a_pattern_keeps_other_braces_and_those_in_a_name():
    assert words.with_names("{a} {b} {c} {", a="{b}", b="Dog") == "{b} Dog {c} {"
