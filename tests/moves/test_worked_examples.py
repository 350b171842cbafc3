import pytest

from moves.rulebook import edition
from moves.rules import hx
from moves.rules.harm import Blow, work_out


@pytest.mark.parametrize(
    ("key", "start", "change", "result"),
    [
        ("first-edition", 3, 1, (1, 1)),
        ("burned-over", 3, 1, (1, 1)),
        ("first-edition", 2, 3, (2, 1)),
        ("first-edition", -2, -1, (-3, 0)),
        ("first-edition", -3, -1, (-1, 1)),
        ("burned-over", -2, -1, (-1, 1)),
    ],
)
def test_hx_rolls_over_one_step_at_a_time(key, start, change, result):
    assert hx.shift(edition(key), start, change) == result


@pytest.mark.parametrize(
    ("blow", "armor", "size", "suffered"),
    [
        (Blow(2), 1, 0, 1),
        (Blow(2, ap=True), 2, 0, 2),
        (Blow(2, size=1), 0, 0, 3),
        (Blow(2, size=2), 0, 0, 4),
        (Blow(2, size=3), 0, 0, 5),
        (Blow(2, size=2), 0, 2, 2),
        (Blow(2, size=1), 0, 2, 1),
        (Blow(3), 1, 2, 0),
    ],
)
def test_harm_counts_size_and_then_armor(blow, armor, size, suffered):
    assert work_out(blow, armor, size).suffered == suffered
