"""Times every action and page of the catalogue, at each size of table."""

import asyncio
import random
from collections import defaultdict
from dataclasses import dataclass, field
from functools import partial

from tests.benchmarks import timing
from tests.benchmarks.catalogue import ACTIONS, PAGES
from tests.benchmarks.clients import BaselineTable

# Fetching what a push only names is reported beside the targets, and can take far longer, so it gets fewer samples.
FETCHES_EVERY = 8


@dataclass
class Measured:
    """Samples by the size of the table, and then by name. A baseline is from the same minutes as what it is for."""

    actions: dict = field(default_factory=lambda: defaultdict(partial(defaultdict, list)))
    pages: dict = field(default_factory=lambda: defaultdict(partial(defaultdict, list)))
    baselines: dict = field(default_factory=partial(defaultdict, list))


async def measure(baseline, usual, large, limits, rounds):
    """The table at the limits is timed by itself, and less often, since its 30 pages take long to draw."""
    measured, plain = Measured(), await BaselineTable().open(baseline.port)
    for group, group_rounds in (({"usual": usual, "large": large}, rounds), ({"limits": limits}, max(2, rounds // 5))):
        for table in group.values():
            await table.sit()
        # Pages first, while the open session is still an ordinary evening's length.
        await _open_pages(measured, plain, group, group_rounds)
        await _act(measured, plain, group, group_rounds)
        for table in group.values():
            await table.close()
    await timing.close(plain)
    return measured


def _turns(names, tables, rounds):
    """Round 0 is a warm-up. Each name is played at every table in turn, so that the machine's moods fall on all."""
    order = random.Random(0)
    for turn in range(rounds + 1):
        for name in order.sample(list(names), len(names)):
            for size in order.sample(list(tables), len(tables)):
                yield turn, name, size


async def _open_pages(measured, plain, tables, rounds):
    for turn, name, size in _turns(PAGES, tables, rounds):
        yardstick = await _time_baseline(plain)
        seconds = await tables[size].open_page(name)
        if turn:
            measured.baselines["pages", size].append(yardstick)
            measured.pages[size][name].append(seconds)


async def _act(measured, plain, tables, rounds):
    for turn, name, size in _turns(ACTIONS, tables, rounds):
        yardstick = await _time_baseline(plain)
        sample = await tables[size].act(name, turn, fetches=turn % FETCHES_EVERY == 1)
        if turn:
            measured.baselines["actions", size].append(yardstick)
            measured.actions[size][name].append(sample)


async def _time_baseline(plain):
    seconds = await plain.harm()
    await asyncio.sleep(0.004)  # its tail ends first
    return seconds
