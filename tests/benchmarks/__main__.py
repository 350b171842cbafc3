"""`make bench`. docs/performance.md says what each figure means."""

import argparse
import asyncio
import os
import signal
import sys
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from tests.benchmarks import at_each_size, neighbours, paint, runs, sizes_report, timing, weight
from tests.benchmarks.clients import OpenTable
from tests.benchmarks.crowd import Crowd
from tests.benchmarks.over_sockets import SeatedTable
from tests.benchmarks.report import report
from tests.benchmarks.sizes import LARGE, LIMITS, USUAL
from tests.support.laying import SERVICES, in_django
from tests.support.server import Server

EVENTS, OTHER_TABLES, BUSY_TABLES = 50_000, 200, 4
BASELINE = (sys.executable, "-m", "tests.benchmarks.baseline")
# The stopwatch acts faster than any seat is allowed to.
ENVIRONMENT = {"APOCALYPSE_RATE_LIMITS": "0"}


def lay(folder, services, job, *arguments):
    return in_django(folder, services, f"tests.benchmarks.tables.{job}", *arguments)


async def serve(stack, folder, **options):
    return stack.enter_context(await asyncio.to_thread(Server, folder, environment=ENVIRONMENT, **options))


async def start_quiet_server(root, stack):
    laid = await asyncio.to_thread(lay, root / "quiet", {}, "for_the_quiet_server", EVENTS, BUSY_TABLES)
    return await serve(stack, root / "quiet"), *laid


async def start_crowded_server(root, stack):
    ours, others = await asyncio.to_thread(lay, root / "crowded", {}, "for_the_crowded_server", OTHER_TABLES)
    server = await serve(stack, root / "crowded")
    crowd = stack.enter_context(Crowd(server.port, others))
    await crowd.connected()
    return server, crowd, ours


async def lay_sizes(folder, *sizes):
    return await asyncio.to_thread(in_django, folder, {}, "tests.benchmarks.campaign.lay_each", sizes)


async def on_sqlite(root, run):
    with ExitStack() as throughout:
        with ExitStack() as at_first:
            # All at once, to keep every core busy now and leave them idle while the stopwatch runs.
            baseline, quiet, crowded, ordinary, heavy = await asyncio.gather(
                serve(throughout, root / "baseline", program=BASELINE),
                start_quiet_server(root, at_first),
                start_crowded_server(root, at_first),
                lay_sizes(root / "sizes", USUAL, LARGE),
                lay_sizes(root / "limits", USUAL, run.filed, LIMITS),
            )
            times, figures, notes = await at_tables_of_six(baseline, quiet, crowded, run)
        sized = await at_sized_tables(root, baseline, ordinary, heavy, run.plans)
    return times, figures, notes, sized


async def at_tables_of_six(baseline, on_the_quiet_server, on_the_crowded_server, run):
    quiet, new, long, busy = on_the_quiet_server
    crowded, crowd, among = on_the_crowded_server
    among = await OpenTable(among).open(crowded.port)
    new, long = [await OpenTable(seating).open(quiet.port) for seating in (new, long)]
    times = await timing.at_one_table(baseline, new, long, run.rounds)
    times |= await timing.in_a_crowd(new, among, crowd, run.rounds, run.rounds_while_the_crowd_acts)
    cards, lost = await crowd.rest()
    memory = psutil.Process(crowded.process.pid).memory_info().rss
    times |= await timing.searching(long, quiet.port, run.rounds)
    await timing.close(new, long, among)
    crowded.kill()

    rate = await timing.actions_a_second(quiet, busy, run.rounds / 30)
    page = weight.page_bytes(f"{quiet.url}/t/{long.seating.table}/", long.cookie(long.actor))
    times |= await asyncio.to_thread(paint.tap_to_paint, quiet.url, new.seating, run.taps)
    figures = {
        "crowd_rss_mb": round(memory / 1e6),
        "lost": lost,
        "roll_push_bytes": max(new.most_pushed, long.most_pushed),
        "page_kb": round(page / 1e3),
    }
    notes = [
        f"{rate:.0f} actions a second, from {BUSY_TABLES} tables at once.",
        f"The crowd of {OTHER_TABLES} tables was due {cards} cards.",
        *([] if times.get("paint") else ["Timing the paint takes Chromium."]),
    ]
    return times, figures, notes


async def at_sized_tables(root, baseline, ordinary, heavy, plans):
    """The catalogue at each size, and then the heaviest jobs on a fresh server."""
    usual, large = ordinary
    neighbour, long, limits = heavy
    with ExitStack() as stack:
        first, second = await asyncio.gather(serve(stack, root / "sizes"), serve(stack, root / "limits"))
        tables = SeatedTable(first, usual), SeatedTable(first, large), SeatedTable(second, limits)
        measured = await at_each_size.measure(baseline, *tables, plans)
    with ExitStack() as stack:
        fresh = await serve(stack, root / "limits")
        return measured, await neighbours.measure(fresh, neighbour, long, limits, root)


def on_services(root, services, rounds):
    """Adds one table to that database, and deletes it again."""
    seating = lay(root / "first", services, "new_table")
    environment = ENVIRONMENT | services
    try:
        with (
            Server(root / "first", environment=environment) as first,
            Server(root / "second", environment=environment) as second,
        ):
            return asyncio.run(timing.across_processes(first, second, seating, rounds))
    finally:
        lay(root / "first", services, "clear_away", seating)


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--quick", action="store_true", help="fewer samples, and a smaller download and restore")
    run = runs.QUICK if parser.parse_args().quick else runs.FULL
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the servers are stopped too
    services = {name: os.environ.get(name, "") for name in SERVICES}
    with TemporaryDirectory(prefix="apocalypse-bench-") as root:
        times, figures, notes, sized = asyncio.run(on_sqlite(Path(root), run))
        notes.append(f"The download and the restore were of {run.filed.events:,} events.")
        if all(services.values()):
            times |= on_services(Path(root), services, run.rounds)
        else:
            notes.append("Set DATABASE_URL and REDIS_URL to time two processes on PostgreSQL and Redis too.")
    print(report(times, figures | sizes_report.figures(*sized), notes, sizes_report.tables(*sized)))


if __name__ == "__main__":
    main()
