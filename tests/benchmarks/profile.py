"""What each action and page costs in CPU time, queries and bytes. It runs in one process, with no server."""

import argparse
import cProfile
import os
import pickle
import pstats
import re
import shutil
from pathlib import Path
from statistics import median, median_high
from tempfile import TemporaryDirectory

from apocalypse.cli.startup import open_data_folder
from tests.benchmarks.catalogue import ACTIONS, PAGES, id_of
from tests.benchmarks.sizes import SIZES
from tests.support.laying import SERVICES, in_django

WARM_UP = 2
LARGEST_PIECES = 4
HEADING = f"{'CPU ms':14}{'total':>8}{'request':>8}{'drawing':>8}{'fetches':>8}{'queries':>9}{'bytes':>9}  to"


def read_arguments():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks.profile", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join([*ACTIONS, *PAGES])}")
    parser.add_argument("--table", choices=SIZES, default="usual")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="lay the table here once, and work on a copy")
    parser.add_argument("--rounds", type=int, default=4, help="how many times to measure each")
    parser.add_argument("--queries", action="store_true", help="print the last round's SQL")
    parser.add_argument("--pushes", action="store_true", help="print what every page was sent in the last round")
    parser.add_argument("--fetches", action="store_true", help="also fetch the regions that a push only names")
    parser.add_argument("--profile", nargs="?", const="cumulative", metavar="ORDER", help="print a cProfile")
    parser.add_argument("--lines", type=int, default=60, help="of the cProfile")
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.names if name not in ACTIONS | PAGES]:
        parser.error(f"there is no action or page called {unknown[0]}")
    return arguments


def laid_in(folder, size):
    note = folder / "campaign.pickle"
    if not note.exists():
        folder.parent.mkdir(parents=True, exist_ok=True)
        note.write_bytes(pickle.dumps(in_django(folder, {}, "tests.benchmarks.campaign.lay", size)))
    return pickle.loads(note.read_bytes())


def describe(push):
    """Its screen, and its largest regions by their ids."""
    pieces = sorted(push.pieces, key=len, reverse=True)
    sizes = [f"{id_of(piece)} {len(piece.encode()):,}" for piece in pieces[:LARGEST_PIECES]]
    more = [f"and {len(pieces) - LARGEST_PIECES} more"] if len(pieces) > LARGEST_PIECES else []
    return f"{push.screen}: {', '.join(sizes + more)}" if pieces else push.screen


def summary(name, costs):
    request = [cost.request.seconds * 1000 for cost in costs]
    drawing = [cost.drawing.seconds * 1000 for cost in costs]
    total = median(map(sum, zip(request, drawing, strict=True)))
    asked = median_high(len(cost.request.queries) for cost in costs)
    drawn = median_high(len(cost.drawing.queries) for cost in costs)
    largest = max((push for cost in costs for push in cost.pushes.values()), key=lambda push: push.size)
    fetching = median(cost.fetching.seconds * 1000 for cost in costs)
    times = f"{total:8.1f}{median(request):8.1f}{median(drawing):8.1f}{fetching:8.1f}"
    return f"{name:14}{times}{f'{asked}+{drawn}':>9}{largest.size:9,}  {describe(largest)}"


def examine(table, name, arguments):
    def play(turns):
        return [table.act(name, turn) if name in ACTIONS else table.open(name) for turn in turns]

    play(range(WARM_UP))
    turns = range(WARM_UP, WARM_UP + arguments.rounds)
    costs = play(turns)
    print(summary(name, costs), flush=True)
    if arguments.pushes:
        for push in costs[-1].pushes.values():
            print(f"{push.size:64,}  {describe(push)}")
        for push in costs[-1].fetched.values():
            print(f"{push.size:64,}  fetched by {describe(push)}")
    if arguments.queries:
        for step in ("request", "drawing", "fetching"):
            for sql in getattr(costs[-1], step).queries:
                print(f"  {step}: {_without_columns(sql)}")
    if arguments.profile:
        idle, table.watcher = table.watcher, cProfile.Profile()
        play(turns)
        pstats.Stats(table.watcher).sort_stats(arguments.profile).print_stats(arguments.lines)
        table.watcher = idle


def _without_columns(sql):
    plain = re.sub(r"(%s, ){3,}", "%s, …, ", sql.replace('"', ""))
    return re.sub(r"(\w+\.\w+, ){4,}", lambda found: f"({found[0].count(',')} columns), ", plain)


def main():
    arguments = read_arguments()
    with TemporaryDirectory(prefix="apocalypse-profile-") as root:
        laid = (arguments.keep or Path(root)) / arguments.table
        campaign = laid_in(laid, SIZES[arguments.table])
        copy = shutil.copytree(laid, Path(root) / "copy")
        os.environ.update(dict.fromkeys(SERVICES, ""), APOCALYPSE_RATE_LIMITS="0")
        open_data_folder(str(copy))

        from tests.benchmarks.in_process import TableInProcess

        table = TableInProcess(campaign, fetches=arguments.fetches)
        print(HEADING)
        # Pages first, while the open session is still an ordinary evening's length.
        for name in arguments.names or [*PAGES, *ACTIONS]:
            examine(table, name, arguments)


if __name__ == "__main__":
    main()
