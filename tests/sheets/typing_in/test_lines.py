import pytest

from moves import rulebook
from sheets.typing_in.lines import gear_in, supply_in
from sheets.written.sheet import WrittenGear


@pytest.mark.parametrize(
    ("line", "gear"),
    [
        ("A tin of peaches", WrittenGear(name="A tin of peaches")),
        ("crude pistol (ammo 1)", WrittenGear("crude-pistol", counter="ammo", count=1)),
        ("Vest (2 armour), was Dad’s", WrittenGear(name="Vest", armor=2, text="was Dad’s")),
        ("Prod (s-harm, hand)", WrittenGear(name="Prod", harm=0, harm_type="s", tags=("hand",))),
        ("3-harm spear", WrittenGear(name="3-harm spear", harm=3, harm_type="harm")),
        ("Locket (from my sister)", WrittenGear(name="Locket", text="from my sister")),
        ("x" * 90, WrittenGear(name="x" * 79 + "…", text="x" * 90)),
    ],
)
def test_a_line_of_gear(line, gear):
    assert gear_in(line, rulebook.edition("burned-over")) == gear


@pytest.mark.parametrize("line", ["Gauze ×2", "Gauze x2", "Gauze x 2", "Gauze: 2", "Gauze (2)", "2 Gauze", "2x Gauze"])
def test_a_supply_with_a_count(line):
    assert supply_in(line) == ("Gauze", 2)


def test_a_number_that_is_part_of_a_name_is_no_count():
    assert supply_in("Vitamin B12") == ("Vitamin B12", 1)
