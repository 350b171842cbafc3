import pytest

from tests.support.group import fresh
from tests.support.secrets_fixture import photo


@pytest.fixture
def npc(group):
    """Unrevealed, and with a portrait."""
    group.mc.does("prepare", "threat", name="Rolfball")
    row = group.table.threats.get()
    group.mc.does("illustrate", "threat", row, picture=photo())
    return fresh(row)
