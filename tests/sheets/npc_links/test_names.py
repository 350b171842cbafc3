import pytest

from moves import rulebook
from sheets.npc_links.names import names_in, with_name_changed
from tests.support.editions import EDITIONS


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Rum, a quiet man and a liar", ["Rum"]),
        ("Ik (cook, Tao’s ex), Mr. Tao and Joe’s Girl.", ["Ik", "Mr. Tao", "Joe’s Girl"]),
        ("ik, tao & ik", ["ik", "tao"]),
        ("Rum who never sleeps; Gin: drives; Last - scout", ["Rum", "Gin", "Last"]),
        ("A man with no name", []),
        ("רום, ג׳ין", ["רום", "ג׳ין"]),
        ("?, ", []),
        ("W" * 81, []),
    ],
)
def test_names_are_told_from_descriptions(text, names):
    assert names_in(text) == names


def test_a_linked_name_is_one_person_whatever_is_in_it():
    assert names_in("Salt and Pepper, Gin", apart_from=["Salt and Pepper"]) == ["Gin"]


def test_renaming_changes_one_whole_name_and_no_other_word():
    assert with_name_changed("Big Jo, Joe, Jo Ann, Jo (cook)", "Jo", "Ik") == "Big Jo, Joe, Jo Ann, Ik (cook)"
    assert with_name_changed("Rum who never sleeps", "Rum", r"\1") == r"\1 who never sleeps"
    assert with_name_changed("Gin", "Rum", "Ik") == "Gin"


def test_every_prompt_for_people_is_still_some_trappings():
    editions = [rulebook.edition(key) for key in EDITIONS]
    trappings = [trapping for edition in editions for trapping in edition.trappings.values()]
    prompts = {prompt for trapping in trappings for prompt in trapping.blanks}
    prompts |= {feature.blank for trapping in trappings for group in trapping.groups for feature in group.features}
    assert set(editions[0].prompts_for_people) <= prompts
