import json

from tests.benchmarks import sizes_report
from tests.benchmarks.at_each_size import Measured
from tests.benchmarks.catalogue import ACTIONS, PAGES
from tests.benchmarks.crowd import lost_or_doubled
from tests.benchmarks.neighbours import Neighbours
from tests.benchmarks.over_sockets import Arrival, Sample
from tests.benchmarks.report import RATIOS, TARGETS, report


def test_a_card_that_is_missing_or_comes_twice_is_counted():
    assert lost_or_doubled(["a", "b", "c"], ["<a>", "<b>", "<c>"]) == 0
    assert lost_or_doubled(["a", "b", "c"], ["<a>", "<a>", "<c>"]) == 2


def test_the_last_line_has_every_figure_and_a_miss_is_marked():
    times = {name: [0.01, 0.01] for pair in RATIOS.values() for name in pair} | {"roll": [0.02, 0.02]}
    lines = report(times, dict.fromkeys(TARGETS.keys() - RATIOS.keys(), 0), ["A note."]).splitlines()
    figures = json.loads(lines[-1])
    assert (figures.keys(), figures["roll_ratio"]) == (TARGETS.keys(), 2)
    assert [line.split()[0] for line in lines if line.endswith("missed")] == ["roll_ratio"]


def samples(seconds, size=10, fetch_seconds=0):
    return [Sample(0, seconds, [Arrival(0, seconds, b"x" * size)], "", fetch_seconds, 0)]


def test_each_worst_figure_is_of_the_worst_case_at_its_own_size():
    measured = Measured()
    for size in sizes_report.SIZES:
        measured.baselines["actions", size] = measured.baselines["pages", size] = [1]
        measured.actions[size] |= {name: samples(1) for name in ACTIONS}
        measured.pages[size] |= {name: [1] for name in PAGES}
    measured.actions["usual"] |= {"hx": samples(2), "vote": samples(1, fetch_seconds=6)}
    measured.actions["large"] |= {"hx": samples(4), "tie": samples(3, size=500)}
    measured.actions["limits"]["undo"] = samples(9, size=900, fetch_seconds=None)
    del measured.pages["limits"], measured.baselines["pages", "limits"]  # as in a quick run
    measured.pages["usual"]["world"], measured.pages["large"]["world"] = [4], [8]
    neighbours = Neighbours([1, 2, 3], {"download": [2, 10, 2], "redraw": [4]}, {"download": 1, "redraw": 1}, 5e6)

    assert sizes_report.figures(measured, neighbours) == {
        "worst_action_ratio": 2,
        "worst_page_ratio": 4,
        "growth_ratio": 3,
        "limits_ratio": 9,
        "neighbour_ratio": 5,
        "worst_settled_ratio": 7,
        "worst_push_bytes": 500,
        "worst_fetched_bytes": 0,
        "heavy_rss_mb": 5,
    }
    labels = {line.split()[0] for line in sizes_report.tables(measured, neighbours) if line}
    assert labels >= {*ACTIONS, *PAGES, "download", "redraw"}
