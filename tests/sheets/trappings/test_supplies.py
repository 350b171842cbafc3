import json

import pytest

from apocalypse.exports.characters import export_character, import_character
from apocalypse.exports.tables import export_table, import_table
from campaigns.events.changes import acting
from moves.rules.errors import Refused
from sheets.trappings.supplies import MOST_SUPPLIES, fields_for, supplies_of, unnamed_stock
from tests.support.group import Group, fresh, words_in
from tests.support.searching import found


def packed_kit(person, unnamed=0, **counts):
    person.gains("angel-kit")
    kit = person.character.trappings.get()
    person.does("trapping-number", kit, "stock", value=unnamed + sum(counts.values()))
    for name, count in counts.items():
        person.does("add-supply", kit, name=name, count=count)
    return fresh(kit)


def contents(kit):
    """The named supplies, the unnamed stock and the whole stock."""
    kit = fresh(kit)
    return {supply.name: supply.count for supply in supplies_of(kit)}, unnamed_stock(kit), kit.counters["stock"]


def key_of(kit, name):
    return next(supply.key for supply in supplies_of(fresh(kit)) if supply.name == name)


def test_a_new_supply_names_unnamed_stock_before_it_adds_any(group):
    kit = packed_kit(group.ann, unnamed=2, Gauze=3)
    assert contents(kit) == ({"Gauze": 3}, 2, 5)
    group.ann.does("add-supply", kit, name="Splints", count=1)
    group.ann.does("add-supply", kit, name="gauze", count=3)
    assert contents(kit) == ({"Gauze": 6, "Splints": 1}, 0, 7)


def test_the_stock_follows_counts_and_removals_and_each_undoes(group):
    ann = group.ann
    kit = packed_kit(ann, unnamed=1, Gauze=3, Splints=2)
    gauze, splints = key_of(kit, "Gauze"), key_of(kit, "Splints")
    events = [
        ann.does("count-supply", kit, gauze, value=1),
        ann.does("rename-supply", kit, gauze, text="Clean rags"),
        ann.does("unnamed-stock", kit, value=4),
        ann.does("remove-supply", kit, splints),
    ]
    assert contents(kit) == ({"Clean rags": 1}, 4, 5)
    for event in reversed(events):
        ann.undoes(event)
    assert contents(kit) == ({"Gauze": 3, "Splints": 2}, 1, 6)


def test_a_roll_spends_unnamed_stock_and_then_the_most_plentiful(group):
    kit = packed_kit(group.ann, unnamed=1, Shears=1, Gauze=3)
    roll = group.ann.rolls("in-the-field", 3, 3, amount=3)
    assert contents(kit) == ({"Shears": 1, "Gauze": 1}, 0, 2)
    assert "Uses Gauze ×2" in words_in(group.bo.get("play"))
    group.mc.undoes(roll.event)
    assert contents(kit) == ({"Shears": 1, "Gauze": 3}, 1, 5)


def test_a_moves_effects_spend_and_restock(db):
    group = Group("second-edition")
    group.mc.does("set-number", group.ann.character, "barter", value=1)
    kit = packed_kit(group.ann, Gauze=2)
    group.ann.rolls("treat-an-npc", npc="Rum", target_name="Rum")
    assert contents(kit) == ({"Gauze": 1}, 0, 1)
    group.ann.rolls("restock")
    assert contents(kit) == ({"Gauze": 1}, 2, 3)


def test_a_page_that_still_sets_the_whole_stock_keeps_the_sum(group):
    kit = packed_kit(group.ann, Gauze=3, Splints=2)
    group.ann.does("trapping-number", kit, "stock", value=2)
    assert contents(kit) == ({"Gauze": 1, "Splints": 1}, 0, 2)


def test_undoing_stock_that_has_since_been_named_asks_for_the_list_to_be_lowered(group):
    ann = group.ann
    kit = packed_kit(ann, Gauze=1)
    restocking = ann.does("unnamed-stock", kit, value=2)
    ann.does("add-supply", kit, name="Splints", count=2)
    ann.undoes(restocking)
    assert "This lists 2 more than is in stock" in words_in(ann.get("play"))
    ann.does("count-supply", kit, key_of(kit, "Splints"), value=0)
    assert contents(kit) == ({"Gauze": 1, "Splints": 0}, 0, 1)


def test_a_late_save_never_reaches_another_supply_or_a_newer_count(group):
    ann = group.ann
    kit = packed_kit(ann, Gauze=3)
    gauze = key_of(kit, "Gauze")
    assert ann.post("count-supply", kit, gauze, value=1, was=2).status_code == 409
    ann.does("remove-supply", kit, gauze)
    ann.does("add-supply", kit, name="Splints", count=3)
    assert "no longer in Angel kit" in ann.is_refused("count-supply", kit, gauze, value=1)
    assert "no longer in Angel kit" in ann.is_refused("rename-supply", kit, gauze, text="Rags")
    assert contents(kit) == ({"Splints": 3}, 0, 3)


def test_bad_input_and_other_hands_are_refused(group):
    ann = group.ann
    kit = packed_kit(ann, Gauze=3)
    assert "Only Vesper’s player" in group.bo.is_refused("add-supply", kit, name="Gin", count=1)
    assert "Name" in ann.is_refused("add-supply", kit, name=" ", count=1)
    assert "from 0 to 9999" in ann.is_refused("add-supply", kit, name="Gin", count=-1)
    assert "up to 9999" in ann.is_refused("add-supply", kit, name="Gauze", count=9999)

    many = [(f"Pill {number}", 1) for number in range(MOST_SUPPLIES)]
    ann.character.trappings.update(**fields_for(kit, many))
    assert "up to 60 supplies" in ann.is_refused("add-supply", kit, name="Gin", count=1)

    group.open_pages()
    group.bo.gains("pack")
    assert group.bo.post("add-supply", group.bo.character.trappings.get(), name="Gin", count=1).status_code == 404


def test_supplies_are_shown_printed_found_and_kept_in_files(group):
    kit = packed_kit(group.ann, unnamed=2, Gauze=3, Splints=1)
    vesper = group.ann.character
    assert "Gauze ×3, Splints ×1" in words_in(group.bo.get("sheet", vesper))
    assert "Gauze 3 Splints 1 unnamed 2" in words_in(group.bo.get("print-character", vesper))
    assert "Supply Splints" in str(found(group.bo, "splints")).replace(":", "")

    restored = import_table(export_table(group.table_id, for_seat=group.mc.seat)).table
    with acting(restored.mc) as change:
        import_character(change, export_character(vesper, group.ann.seat))
    copies = [character.trappings.get() for character in restored.characters.filter(name__startswith="Vesper")]
    assert [contents(copy) for copy in copies] == [contents(kit)] * 2


@pytest.mark.parametrize("counts", [{"a/b": 1}, {"1": -1}, {"1": "three"}])
def test_a_file_with_broken_supplies_is_refused(group, counts):
    kit = packed_kit(group.ann, Gauze=3)
    file = json.dumps(json.loads(export_character(group.ann.character, group.ann.seat)))
    broken = file.replace(json.dumps(kit.supply_counts), json.dumps(counts))
    with pytest.raises(Refused, match="supply_counts"), acting(group.mc.seat) as change:
        import_character(change, broken.encode())
