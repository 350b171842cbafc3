import pytest

from moves.rulebook import EDITIONS, edition
from moves.rules.references import dangling
from moves.rules.schema import Move


@pytest.mark.parametrize("key", EDITIONS)
def test_every_name_in_the_data_leads_somewhere(key):
    assert list(dangling(edition(key), edition(key))) == []


def test_a_name_that_leads_nowhere_is_found():
    move = Move(name="Odd", gain=[{"kind": "choose", "name": "A gun", "gear": ["ray-gun"]}])
    assert list(dangling(edition("burned-over"), move)) == ["“ray-gun” is not among the gear"]
