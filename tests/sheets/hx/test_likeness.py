import pytest

from sheets.hx.likeness import are_alike


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Alice", "Bad Alice"),
        ("ALÍCE", "alice"),
        ("Alise", "Bad Alice"),
        ("Alice (our medic)", "Bad Alice"),
        ("Alice the Medic", "Bad Alice"),
        ("Sorrel", "Doc Sorrel"),
        ("Dr. Sorel", "Doc Sorrel"),
        ("Dr Sorel", "Sorrel"),
        ("The Doc", "Dr Sorel"),
        ("Old Sorrel", "Doc Sorrel"),
        ("Rolf", "Rolfball"),
        ("Tinpsalm", "Tin-Psalm"),
        ("OBrien", "O’Brien"),
        ("Søren", "Soren"),
        ("Алиса", "Злая алиса"),
        ("???", "???"),
    ],
)
def test_names_that_may_be_one_persons(one, other):
    assert are_alike(one, other)
    assert are_alike(other, one)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Big Jim", "Little Jim"),
        ("Bad Alice", "Bad Bob"),
        ("Doc Sorrel", "Doc Hollow"),
        ("Mr Smith", "Mrs Smith"),
        ("Bob the Butcher", "Tom the Butcher"),
        ("The Doc", "The Captain"),
        ("Alice’s dog", "Alice"),
        ("Mary", "Mark"),
        ("Marrow", "Barrow"),
        ("Bar", "Barker"),
        ("Guard1", "Guard2"),
        ("The", "The Kid"),
        ("???", "!!!"),
        ("", ""),
    ],
)
def test_names_that_are_not_worth_asking_about(one, other):
    assert not are_alike(one, other)
    assert not are_alike(other, one)
