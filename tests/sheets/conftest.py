import pytest


def make_veteran(group):
    five = {f"angel-{box}": True for box in range(5)}
    group.set(group.ann.character, playbook_key="angel", improvements=five, improvements_owed=2)
    return group.ann


@pytest.fixture
def veteran(group):
    """Ann, whose Angel has five improvements and two to take."""
    return make_veteran(group)


@pytest.fixture
def old_veteran(first_edition):
    return make_veteran(first_edition)


@pytest.fixture
def cy(group):
    return group.newcomer()
