"""`make bench`. docs/performance.md says what each figure means."""

import argparse
import asyncio
import os
import shutil
import sys
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from apocalypse.data_folder import DATABASE
from tests.benchmarks import paint, timing, weight
from tests.benchmarks.clients import OpenTable
from tests.benchmarks.laying import SERVICES, in_django
from tests.benchmarks.report import report
from tests.support.server import Server

EVENTS, OTHER_TABLES, BUSY_TABLES = 50_000, 200, 4
# The stopwatch acts faster than any seat is allowed to.
ENVIRONMENT = {"APOCALYPSE_RATE_LIMITS": "0"}


def on_sqlite(root, rounds):
    laid = in_django(root / "quiet", {}, "lay_all", EVENTS, OTHER_TABLES)
    (root / "crowded").mkdir()
    shutil.copy(root / "quiet" / DATABASE, root / "crowded")
    with ExitStack() as stack:
        quiet, crowded = (
            stack.enter_context(Server(root / name, environment=ENVIRONMENT)) for name in ("quiet", "crowded")
        )
        baseline = stack.enter_context(
            Server(root / "baseline", program=(sys.executable, "-m", "tests.benchmarks.baseline"))
        )
        times, pushed = asyncio.run(timing.at_one_table(baseline, quiet, laid["new"], laid["long"], rounds))
        more, memory, cards, lost = asyncio.run(timing.in_a_crowd(quiet, crowded, laid["ours"], laid["others"], rounds))
        crowded.kill()
        rate = asyncio.run(timing.actions_a_second(quiet, laid["others"][:BUSY_TABLES], rounds / 40))
        table = OpenTable(laid["long"])
        page = weight.page_bytes(f"{quiet.url}/t/{table.seating.table}/", table.cookie(table.actor))
        times |= more | {"paint": paint.tap_to_paint(quiet.url, laid["new"], rounds // 10)}
    figures = {
        "crowd_rss_mb": round(memory / 1e6),
        "lost": lost,
        "roll_push_bytes": pushed,
        "page_kb": round(page / 1e3),
    }
    notes = [
        f"{rate:.0f} actions a second, from {BUSY_TABLES} tables at once.",
        f"The crowd of {OTHER_TABLES} tables was due {cards} cards.",
        *([] if times["paint"] else ["There is no Chromium, so no paint was timed."]),
    ]
    return times, figures, notes


def on_services(root, services, rounds):
    """Adds one table to that database, and deletes it again."""
    seating = in_django(root / "first", services, "new_table")
    environment = ENVIRONMENT | services
    try:
        with (
            Server(root / "first", environment=environment) as first,
            Server(root / "second", environment=environment) as second,
        ):
            return asyncio.run(timing.across_processes(first, second, seating, rounds))
    finally:
        in_django(root / "first", services, "clear_away", seating)


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--quick", action="store_true", help="the same tables and crowd, with fewer samples")
    rounds = 40 if parser.parse_args().quick else 400
    services = {name: os.environ.get(name, "") for name in SERVICES}
    with TemporaryDirectory(prefix="apocalypse-bench-") as root:
        times, figures, notes = on_sqlite(Path(root), rounds)
        if all(services.values()):
            times |= on_services(Path(root), services, rounds)
        else:
            notes.append("Set DATABASE_URL and REDIS_URL to time two processes on PostgreSQL and Redis too.")
    print(report(times, figures, notes))


if __name__ == "__main__":
    main()
