import pytest


@pytest.fixture
def alice(group):
    event = group.mc.does("add-to-world", name="Bad Alice", sort="threat")
    return group.table.threats.get(id=event.payload.prep_id)
