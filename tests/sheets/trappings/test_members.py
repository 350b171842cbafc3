import pytest

from tests.support.group import Group, fresh
from tests.support.searching import found


@pytest.mark.parametrize(
    ("edition", "trapping_key", "key"),
    [
        ("burned-over", "pack", "blank-0"),
        ("burned-over", "holding-gang", "members"),
        ("first-edition", "gang", "members"),
        ("first-edition", "holding", "members"),
        ("second-edition", "followers", "members"),
    ],
)
def test_members_are_listed_in_one_place_and_can_join_the_cast(db, edition, trapping_key, key):
    group = Group(edition)
    ann = group.ann
    ann.gains(trapping_key)
    gang = ann.character.trappings.get()
    assert ann.get("play").text.count('placeholder="One to a line"') == 1

    ann.does("fill-trapping", gang, "blanks", key, text="Rum\nTallow (drives)\nIk")
    ann.does("name-joins-cast", gang, key, name="Tallow")
    npc = group.table.threats.get()
    ann.does("write-page", "threat", npc, "name", text="Wick")
    assert fresh(gang).blanks[key] == "Rum\nWick (drives)\nIk"
    assert "Rum\nWick (drives)\nIk" in ann.get("print-character", ann.character).text
    assert "drives" in str(found(group.bo, "drives"))
    assert npc.get_absolute_url() in group.bo.get("sheet", ann.character).text

    assert f"<small>{gang.title}" in ann.get("world-page", "threat", npc).text
    ann.does("fill-trapping", gang, "blanks", key, text="Rum\nIk")
    assert f"<small>{gang.title}" not in ann.get("world-page", "threat", npc).text


@pytest.mark.parametrize("trapping_key", ["bouncer", "angel-kit"])
def test_one_person_or_a_thing_has_no_members(db, trapping_key):
    ann = Group("second-edition").ann
    ann.gains(trapping_key)
    trapping = ann.character.trappings.get()
    assert ann.post("fill-trapping", trapping, "blanks", "members", text="Rum").status_code == 404
