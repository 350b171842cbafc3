"""The order of a sheet's moves, and pinning some above the basic ones."""

import pytest

from tests.support.group import fresh


def listed(page, label):
    return page.document.xpath(f"//ul[@aria-label='{label}']//*[@class='move-tile-title']/b//text()")


def pinned(person):
    return listed(person.page, "Pinned moves")


def pins(person, key, character=None):
    return person.does("pin-move", character or person.character, key, on=1)


@pytest.fixture
def ann(group):
    group.ann.gains("frenzy", "bonefeel", "armed-to-the-teeth")
    return group.ann


def test_basic_moves_come_first_in_the_rulebooks_order_and_passive_ones_are_folded(group, ann):
    basic = [move.name for move in group.table.rules.moves.values() if move.kind == "basic"]
    groups = ann.page.document.xpath("//*[@data-in-tab='moves']//ul/@aria-label")
    assert groups == ["Basic moves", "Character’s moves", "Now and then", "Passive moves"]
    assert listed(ann.page, "Basic moves") == basic
    assert listed(ann.page, "Passive moves") == ["Armed to the teeth"]
    assert ann.page.document.xpath("//details[not(@open)]/ul/@aria-label") == ["Passive moves"]


def test_pins_go_above_the_basic_moves_in_the_order_pinned(ann):
    basic = listed(ann.page, "Basic moves")
    for key in ("frenzy", "suffer-harm", "bonefeel"):
        pins(ann, key)
    assert pinned(ann) == ["Frenzy", "Suffer harm", "Bonefeel"]
    assert ann.page.document.xpath("//*[@data-in-tab='moves']//ul/@aria-label")[:2] == ["Pinned moves", "Basic moves"]
    assert listed(ann.page, "Basic moves") == basic

    ann.does("pin-move", ann.character, "suffer-harm")
    assert pinned(ann) == ["Frenzy", "Bonefeel"]


def test_a_pin_is_in_the_history_and_not_in_the_log(group, ann):
    pins(ann, "frenzy")
    assert "pins Frenzy" not in group.mc.page.text + ann.page.text
    assert "pins Frenzy" in ann.get("history", ann.character).text


def test_pinning_or_unpinning_twice_changes_nothing_more(group, ann):
    for on in ("1", ""):
        ann.does("pin-move", ann.character, "frenzy", on=on)
        revision = group.table.revision
        ann.post("pin-move", ann.character, "frenzy", on=on)
        assert group.table.revision == revision


def test_an_earlier_pin_can_be_undone_alone(ann):
    first = pins(ann, "frenzy")
    pins(ann, "bonefeel")
    ann.undoes(first)
    assert pinned(ann) == ["Bonefeel"]


def test_a_pin_goes_with_its_move_and_comes_back_with_it(ann):
    pins(ann, "frenzy")
    forgotten = ann.does("forget-move", ann.character, "frenzy")
    assert pinned(ann) == []
    ann.undoes(forgotten)
    assert pinned(ann) == ["Frenzy"]


def test_a_pin_follows_a_new_name_and_a_deleted_move_stays_with_whoever_has_it(group, ann):
    def write(**entry):
        table = group.table
        table.homebrew = {"moves.own-toll": {"key": "own-toll", "stat": "cool", **entry}}
        table.save(update_fields=["homebrew"])

    write(name="Toll")
    ann.gains("own-toll")
    pins(ann, "own-toll")
    write(name="Name the toll")
    group.mc.does("shelve-homebrew", "moves", "own-toll")
    assert pinned(ann) == ["Name the toll"]


def test_a_pin_that_leads_nowhere_is_passed_over(group, ann):
    group.set(ann.character, pinned_moves={"own-gone": True, "confront": True, "frenzy": True})
    assert pinned(ann) == ["Frenzy"]


@pytest.mark.parametrize(
    ("key", "refusal"),
    [
        ("confront", "Confront is a basic move, so it keeps its place on the sheet."),
        ("things-speak", "Things speak isn’t among Vesper’s moves, so it can’t be pinned."),
    ],
)
def test_some_moves_cannot_be_pinned(ann, key, refusal):
    assert ann.is_refused("pin-move", ann.character, key, on=1) == refusal
    assert "Pin to the top" not in ann.get("move", key, character=ann.character.id).text


def test_the_mc_can_pin_for_a_player_and_another_player_cannot(group, ann):
    assert group.bo.post("pin-move", ann.character, "frenzy", on=1).status_code == 403
    assert fresh(ann.character).pinned_moves == {}
    pins(group.mc, "frenzy", ann.character)
    assert pinned(ann) == ["Frenzy"]


def test_pins_are_in_a_characters_file(ann):
    pins(ann, "frenzy")
    assert '"pinned_moves":{"frenzy":true}' in ann.get("download-character", ann.character).text
