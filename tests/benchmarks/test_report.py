import json

from tests.benchmarks.crowd import lost_or_doubled
from tests.benchmarks.report import RATIOS, TARGETS, report


def test_a_card_that_is_missing_or_comes_twice_is_counted():
    assert lost_or_doubled(["a", "b", "c"], ["<a>", "<b>", "<c>"]) == 0
    assert lost_or_doubled(["a", "b", "c"], ["<a>", "<a>", "<c>"]) == 2


def test_the_last_line_has_every_figure_and_a_miss_is_marked():
    times = {name: [0.01, 0.01] for pair in RATIOS.values() for name in pair} | {"roll": [0.02, 0.02]}
    lines = report(times, {"crowd_rss_mb": 1, "lost": 0, "roll_push_bytes": 1, "page_kb": 1}, ["A note."]).splitlines()
    figures = json.loads(lines[-1])
    assert (figures.keys(), figures["roll_ratio"]) == (TARGETS.keys(), 2)
    assert [line.split()[0] for line in lines if line.endswith("missed")] == ["roll_ratio"]
