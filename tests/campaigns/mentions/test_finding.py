"""From typed text to who is meant."""

import pytest

from campaigns.mentions.directory import Nameable
from campaigns.mentions.finding import MOST_NAMES, Finder

NAMES = [
    "Vesper",
    "Bad Alice",
    "Joe",
    "Joe’s Girl",
    "Zoë",
    "Rat #1",
    "Rat #2",
    "Old Tom",
    "Young Tom",
    "The Mill",
    "Dr. No",
    "*Star*",
    "田中",
]
EVERYONE = [Nameable(name, "NPC", name.partition(" #")[0], name, "", handle=name) for name in NAMES]


def meant(text, earlier=None):
    return [found.row_id for found in Finder(EVERYONE, earlier or {}).find(text)]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("@Bad Alice waits", ["Bad Alice"]),
        ("ask @alice", ["Bad Alice"]),
        ("@BAD  ALICE", ["Bad Alice"]),
        ("@Vesper's gun, and @Vesper’s", ["Vesper", "Vesper"]),
        ("@Vesper, run! (@Joe)", ["Vesper", "Joe"]),
        ("@Vesper/@Joe", ["Vesper", "Joe"]),
        ("@Joe's Girl and @Joe's dog", ["Joe’s Girl", "Joe"]),
        ("@zoe @Zoe\u0308", ["Zoë", "Zoë"]),
        ("@Rat #2 and @rat#1", ["Rat #2", "Rat #1"]),
        ("@Joe #1", ["Joe"]),
        ("at @mill", ["The Mill"]),
        ("@dr. no.", ["Dr. No"]),
        ("@*Star*", ["*Star*"]),
        ("**@Vesper** and _@Joe_", ["Vesper", "Joe"]),
        ("> @Vesper\n\n- @Joe", ["Vesper", "Joe"]),
        ("ねえ@田中さん", ["田中"]),
    ],
)
def test_a_name_is_found(text, names):
    assert meant(text) == names


@pytest.mark.parametrize(
    "text",
    [
        "Vesper",
        "@ Vesper",
        "@",
        "@Vespers",
        "@Nobody",
        "@Rat",
        "@Rat #3",
        "@Joe #2",
        "@Tom",
        "@the end",
        "@Bad Bob",
        "ann@vesper.example",
        "`@Vesper`",
        "```\n@Vesper\n```",
        "https://social.example/@Vesper",
        "[@Vesper](https://social.example/)",
    ],
)
def test_anything_else_stays_text(text):
    assert meant(text) == []


def test_what_was_typed_before_an_edit_keeps_its_meaning():
    assert meant("Well, @Joe and @Gone Name", {"@joe": "someone else", "@Gone Name": "Vesper"}) == [
        "someone else",
        "Vesper",
    ]


def test_a_text_has_only_so_many_names():
    assert len(meant("@Joe " * 900)) == MOST_NAMES
