"""No action or page asks more of the database at a larger table, and no push is larger there."""

import json
from dataclasses import replace

import pytest

from apocalypse.screens.catalogue import SCREENS
from campaigns.live.regions import Fetched
from tests.benchmarks.campaign import lay
from tests.benchmarks.catalogue import ACTIONS, PAGES, id_of
from tests.benchmarks.in_process import TableInProcess
from tests.benchmarks.report import TARGETS
from tests.benchmarks.sizes import LARGE, USUAL

# Both have the few custom moves that go on every sheet.
SMALL = replace(USUAL, events=300, turns=1, custom_entries=5)
# Its notes are no longer, so that a push which holds the text that was typed is the same size at both.
LARGER = replace(LARGE, events=1500, turns=1, custom_entries=120, notes=SMALL.notes, notebooks=SMALL.notebooks)
# For numbers with more digits, and longer names.
SPARE_BYTES = 200


def costs_at(size):
    """Each is played twice, since the first time fills caches."""
    table, costs = TableInProcess(lay(size)), {}
    for turn in range(2):
        table.fetches = turn > 0
        costs |= {name: table.open(name) for name in PAGES}
        costs |= {name: table.act(name, turn) for name in ACTIONS}
    return costs


def uncapped_size(push):
    """A region that is fetched when it is large may grow, since past a fixed size it isn't pushed at all."""
    capped = {region.name for region in SCREENS[push.screen].regions if region.fetched is Fetched.WHEN_LARGE}
    pieces = [piece for piece in push.pieces if capped & {id_of(piece), id_of(piece).rpartition("-")[0]}]
    return max(0, push.size - sum(len(json.dumps(piece, ensure_ascii=False).encode()) for piece in pieces))


def more_queries(small, larger):
    for step in ("request", "drawing", "fetching"):
        before, after = (len(getattr(cost, step).queries) for cost in (small, larger))
        # A region that has grown too large to push is fetched at the larger table alone.
        is_comparable = step != "fetching" or named_stale(small) == named_stale(larger)
        if is_comparable and after > before:
            yield f"{step} takes {after} queries, up from {before}"


def named_stale(cost):
    return {who: len(push.stale_ids) for who, push in cost.pushes.items()}


def larger_pushes(small, larger):
    for who, push in larger.pushes.items():
        before = uncapped_size(small.pushes[who]) if who in small.pushes else 0
        if (after := uncapped_size(push)) > before + SPARE_BYTES:
            yield f"{push.screen} is pushed {after} bytes, up from {before}, in {[*map(id_of, push.pieces)][:8]}"
        elif push.size > TARGETS["worst_push_bytes"]:
            yield f"{push.screen} is pushed {push.size} bytes in all"


@pytest.mark.slow
@pytest.mark.sqlite
def test_queries_and_pushes_dont_grow_with_the_table(db):
    """One test for them all, since laying the tables takes most of its time."""
    small, larger = costs_at(SMALL), costs_at(LARGER)
    grown = [f"{name}: {how}" for name in small for how in more_queries(small[name], larger[name])]
    grown += [f"{name}: {how}" for name in ACTIONS for how in larger_pushes(small[name], larger[name])]
    assert not grown, "\n".join(grown)
