"""How much a full run measures, and a quick one."""

from dataclasses import dataclass, replace

from tests.benchmarks import at_each_size
from tests.benchmarks.sizes import LONG, USUAL, Size


@dataclass(frozen=True)
class Run:
    rounds: int
    rounds_while_the_crowd_acts: int
    taps: int
    plans: tuple[at_each_size.Plan, at_each_size.Plan]
    # The table that is downloaded and restored.
    filed: Size


FULL = Run(rounds=150, rounds_while_the_crowd_acts=225, taps=10, plans=at_each_size.FULL, filed=LONG)
QUICK = Run(
    rounds=12,
    rounds_while_the_crowd_acts=3,
    taps=2,
    plans=at_each_size.QUICK,
    # Restoring a long table beside a busy neighbour would take most of the run.
    filed=replace(USUAL, events=500, turns=1),
)
