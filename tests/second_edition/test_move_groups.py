"""Moves that fold into groups, wherever moves are listed."""

import pytest
from lxml import html

from moves.homebrew.checking import check
from moves.rulebook import edition
from moves.rules.errors import Refused
from moves.rules.schema import Move
from tests.support.drafts import OpenDraft
from tests.support.group import Group, fresh, words_in

SUBTERFUGE = ["Bait a trap", "Be the cat", "Be the mouse", "Turn the tables"]


@pytest.fixture
def group(db):
    return Group("second-edition")


def tiles(person, label):
    return person.page.document.xpath(f"//ul[@aria-label='{label}']//*[@class='move-tile-title']/b/text()")


def test_a_sheet_lists_each_grouped_move_in_its_group_alone(group):
    folded = group.ann.page.document.xpath("//details[starts-with(@id, 'move-group-')][not(@open)]/summary/b/text()")
    assert folded == ["Battle", "Tactical and support", "Subterfuge", "Road war"]
    assert tiles(group.ann, "Subterfuge") == SUBTERFUGE
    assert not set(SUBTERFUGE) & {*tiles(group.ann, "Now and then"), *tiles(group.ann, "Basic moves")}


def test_a_grouped_move_can_be_pinned(group):
    group.ann.does("pin-move", group.ann.character, "be-the-cat", on=1)
    assert tiles(group.ann, "Pinned moves") == ["Be the cat"]
    assert tiles(group.ann, "Subterfuge") == SUBTERFUGE


def test_the_finder_knows_a_move_by_its_group(group):
    found = html.fromstring(group.ann.get("find-move").text).xpath("//li[.//small='Subterfuge']//b/text()[1]")
    assert [name.strip() for name in found] == SUBTERFUGE


def test_a_bare_roll_can_become_a_grouped_move(group):
    roll = group.ann.rolls("cool", 4, 4)
    assert "Subterfuge Bait a trap" in words_in(group.ann.get("offer-moves", roll))
    group.ann.does("become-move", roll, "bait-a-trap")
    assert (fresh(roll).move.name, fresh(roll).allowed) == ("Bait a trap", [1])


def test_the_mc_asks_for_a_move_from_its_group(group):
    dialog = html.fromstring(group.mc.get("choose-move", group.ann.character).text)
    urls = dialog.xpath("//details[summary/b='Subterfuge']//button/@hx-post")
    assert group.mc.url("ask-for-move", group.ann.character, "be-the-mouse") in urls


def test_the_reference_and_the_printouts_have_each_group(group, client):
    reference = html.fromstring(client.get("/rules/second-edition/").text)
    assert len(reference.xpath("//*[@id='subterfuge-group']//*[@id='move-be-the-cat']")) == 1
    assert len(reference.xpath("//*[@id='move-be-the-cat']")) == 1
    pages = [group.ann.get("print-moves"), group.ann.get("print-character", group.ann.character)]
    for page in [*pages, client.get("/rules/second-edition/print/")]:
        assert "Subterfuge Bait a trap" in words_in(page)


def test_a_custom_move_joins_a_group_and_keeps_it_through_an_edit(group):
    group.mc.does("write-homebrew", "moves")
    draft = OpenDraft(group)
    draft.fill(group.mc, {"name": "Lay a false trail", "stat": "sharp", "goes": "table", "group": "subterfuge"})
    draft.confirm(group.mc)
    (key,) = [move.key for move in group.table.rules.moves.values() if move.is_custom]
    group.mc.does("edit-homebrew", "moves", key)
    OpenDraft(group).confirm(group.mc)
    group.ann.does("pin-move", group.ann.character, key, on=1)
    assert tiles(group.ann, "Subterfuge") == [*SUBTERFUGE, "Lay a false trail"]
    assert "Lay a false trail" not in tiles(group.ann, "Basic moves")


def test_an_edition_with_no_groups_ignores_a_moves_group():
    check(Move(key="own-a", name="Odd", group="battle"), edition("first-edition"))


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"group": "batle"}, "no group of moves called “batle”"),
        ({"use": {"text": "", "choices": [{"count": 1, "after": "yes"}]}, "lists": {"options": ["A"]}}, "marked “yes”"),
        ({"use": {"text": "", "effects": [{"kind": "midnight_box", "box": "hot"}]}}, "no choice at 12:00"),
        ({"stat": "hx", "target": "npc"}, "only for an NPC"),
    ],
)
def test_a_custom_move_that_would_dead_end_is_refused(fields, cause):
    with pytest.raises(Refused, match=cause):
        check(Move(key="own-a", name="Odd", **fields), edition("second-edition"))
