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
        ("Ines", "Ines’s"),
        ("Inés", "Inés’s"),
        ("Anaïs", "Anaïs’s"),
        ("Raiders", "Raiders’"),
        ("Salvage grounds", "Salvage grounds’"),
        ("The Snakes", "The Snakes’"),
        ("THE DOGS", "THE DOGS’"),
        ("Mother's", "Mother's"),
        ("The Sisters’", "The Sisters’"),
        ("Lil’", "Lil’s"),
        ("Dust Jr.", "Dust Jr.’s"),
    ],
)
def test_a_possessive_suits_the_end_of_the_name(name, possessive):
    assert words.possessive(name) == possessive


@pytest.mark.parametrize(
    ("name", "owned"),
    [("The Jackals", "Agnes’s Jackals"), ("the hearse", "Agnes’s hearse"), ("Theodora", "Agnes’s Theodora")],
)
def test_a_name_loses_its_the_after_its_owners(name, owned):
    assert words.owned_by("Agnes", name) == owned


def test_a_pattern_takes_names_and_their_possessives():
    assert words.with_names("{owner}’s gang, for {owner}", owner="Rags") == "Rags’ gang, for Rags"


def test_a_pattern_keeps_other_braces_and_those_in_a_name():
    assert words.with_names("{a} {b} {c} {", a="{b}", b="Dog") == "{b} Dog {c} {"


@pytest.mark.parametrize("name", ["Raiders", "The Dogs", "Keeler's dogs", "The Sons of Dust"])
def test_a_verb_agrees_with_a_plural_name(name):
    phrases = [words.agreeing(name, phrase) for phrase in ("is hit", "was", "has 2", "leaves the scene")]
    assert phrases == ["are hit", "were", "have 2", "leave the scene"]


@pytest.mark.parametrize("name", ["Rolfball", "Bones", "The Boss", "The Keeper of Bones", "The Butcher’s"])
def test_any_other_name_is_one_person_or_thing(name):
    assert words.said_of(name, "is hit") == f"{name} is hit"


@pytest.mark.parametrize("phrase", ["a Brute", "an Alpha wolf", "an NPC", "a Usurper", "an undead thing", "a unit"])
def test_a_or_an_follows_the_sound(phrase):
    assert words.with_a(phrase.partition(" ")[2]) == phrase


@pytest.mark.parametrize(("name", "phrase"), [("Angel", "the Angel"), ("The Ox", "the Ox"), ("Thief", "the Thief")])
def test_the_is_never_doubled(name, phrase):
    assert words.with_the(name) == phrase


@pytest.mark.parametrize("text", ["Dust Jr.", "Who goes there?", "She said “Run!”", ""])
def test_a_full_stop_is_never_doubled(text):
    assert words.with_full_stop(text) == text
