import pytest
from hypothesis import HealthCheck, settings

from sheets import dice as real_dice
from tests.support.group import Group

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture
def group(db):
    """A Burned Over table: an MC, and Ann and Bo with a character each."""
    return Group("burned-over")


@pytest.fixture
def first_edition(db):
    return Group("first-edition")


@pytest.fixture
def dice(monkeypatch):
    """Loads the server's dice: dice(4, 3)."""
    return lambda *faces: monkeypatch.setattr(real_dice, "throw", lambda: faces)
