import pytest

from campaigns.discord.delivery import deliver_next
from tests.support.discord import Clock


@pytest.fixture
def channel(group, stand_in):
    """The stand-in, with the group's table connected to it."""
    group.mc.does("connect-discord", url=stand_in.address)
    return stand_in


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def deliver(group, channel, clock):
    """Sends all that is due, in the test's own thread. `after` is the seconds that pass first."""

    def deliver(after=0):
        clock.skip(after)
        while deliver_next(group.table_id, "the-sender", clock):
            pass

    return deliver
