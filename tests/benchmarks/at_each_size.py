"""Times every action and page of the catalogue, at each size of table."""

import asyncio
import random
import time
from collections import defaultdict
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from tests.benchmarks import timing
from tests.benchmarks.catalogue import ACTIONS, PAGES
from tests.benchmarks.clients import BaselineTable


class Rounds(NamedTuple):
    """After a warm-up, at least `least`, and then up to `most` while there is time."""

    least: int
    most: int
    seconds: float


class Plan(NamedTuple):
    pages: Rounds
    actions: Rounds
    # In how many of the rounds pages go on to fetch the regions that a push only named.
    fetches: int


NONE = Rounds(0, 0, 0)
# For the usual and large tables, which take turns, and then for the one at the limits.
FULL = Plan(Rounds(10, 20, 20), Rounds(10, 24, 90), 3), Plan(Rounds(1, 3, 10), Rounds(3, 5, 25), 1)
QUICK = Plan(Rounds(2, 5, 3), Rounds(2, 8, 10), 1), Plan(NONE, Rounds(1, 1, 0), 0)


@dataclass
class Measured:
    """Samples by the size of the table, and then by name. A baseline is from the same minutes as what it is for."""

    actions: dict = field(default_factory=lambda: defaultdict(partial(defaultdict, list)))
    pages: dict = field(default_factory=lambda: defaultdict(partial(defaultdict, list)))
    baselines: dict = field(default_factory=partial(defaultdict, list))


async def measure(baseline, usual, large, limits, plans):
    measured, plain = Measured(), await BaselineTable().open(baseline.port)
    for tables, plan in zip(({"usual": usual, "large": large}, {"limits": limits}), plans, strict=True):
        for table in tables.values():
            await table.sit()
        # Pages first, while the open session is still an ordinary evening's length.
        await _open_pages(measured, plain, tables, plan)
        await _act(measured, plain, tables, plan)
        for table in tables.values():
            await table.close()
    await timing.close(plain)
    return measured


def _turns(names, tables, rounds):
    """Turn 0 is the warm-up. Tables take turns at each name, so the machine's moods fall on both alike."""
    order, until = random.Random(0), time.monotonic() + rounds.seconds
    for turn in range(rounds.most + 1) if rounds.most else ():
        if turn > rounds.least and time.monotonic() > until:
            return
        for name in order.sample(list(names), len(names)):
            for size in order.sample(list(tables), len(tables)):
                yield turn, name, size


async def _open_pages(measured, plain, tables, plan):
    for turn, name, size in _turns(PAGES, tables, plan.pages):
        yardstick = await _time_baseline(plain)
        seconds = await tables[size].open_page(name)
        if turn:
            measured.baselines["pages", size].append(yardstick)
            measured.pages[size][name].append(seconds)


async def _act(measured, plain, tables, plan):
    for turn, name, size in _turns(ACTIONS, tables, plan.actions):
        yardstick = await _time_baseline(plain)
        sample = await tables[size].act(name, turn, fetches=0 < turn <= plan.fetches)
        if turn:
            measured.baselines["actions", size].append(yardstick)
            measured.actions[size][name].append(sample)


async def _time_baseline(plain):
    seconds = await plain.harm()
    await asyncio.sleep(0.004)  # its tail ends first
    return seconds
