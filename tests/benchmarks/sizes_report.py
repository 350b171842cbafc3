"""The tables and figures for the catalogue at each size, and for the neighbours."""

from statistics import median

from tests.benchmarks.catalogue import ACTIONS, PAGES

SIZES = ("usual", "large", "limits")


def _median(times):
    """None for what a quick run leaves out."""
    return median(times) if times else None


def _typical(samples):
    return median(each.seconds for each in samples)


def _settled(samples):
    """Until pages also have the regions that a push only named."""
    fetches = [each.fetch_seconds for each in samples if each.fetch_seconds is not None]
    return _typical(samples) + median(fetches) if fetches else None


def _pushed(samples):
    return max(each.pushed_bytes for each in samples)


def _fetched(samples):
    return max((each.fetched_bytes for each in samples if each.fetched_bytes is not None), default=None)


def figures(measured, neighbours):
    usual, large, limits = (measured.actions[size] for size in SIZES)
    baselines = {key: _median(times) for key, times in measured.baselines.items()}
    slowest_roll = max(max(times) for times in neighbours.rolls.values())
    ratios = {
        "worst_action_ratio": max(map(_typical, usual.values())) / baselines["actions", "usual"],
        "worst_page_ratio": max(map(median, measured.pages["usual"].values())) / baselines["pages", "usual"],
        "growth_ratio": max(_typical(large[name]) / _typical(usual[name]) for name in usual),
        "limits_ratio": max(map(_typical, limits.values())) / baselines["actions", "limits"],
        "neighbour_ratio": slowest_roll / median(neighbours.usual_rolls),
        "worst_settled_ratio": max(map(_settled, usual.values())) / baselines["actions", "usual"],
    }
    return {key: round(ratio, 2) for key, ratio in ratios.items()} | {
        "worst_push_bytes": max(map(_pushed, large.values())),
        "worst_fetched_bytes": max(map(_fetched, large.values())),
        "heavy_rss_mb": round(neighbours.peak_bytes / 1e6),
    }


def _row(label, cells):
    return f"{label:32}" + "".join(f"{cell:>10}" for cell in cells)


def _in_ms(*times):
    return ["-" if seconds is None else f"{seconds * 1000:,.1f}" for seconds in times]


def _timings(measured, title, kind, names, typical):
    by_size = getattr(measured, kind)
    lines = [_row(title, [*SIZES, "growth"])]
    lines.append(_row("baseline", _in_ms(*(_median(measured.baselines[kind, size]) for size in SIZES))))
    for name in names:
        usual, large, limits = (typical(by_size[size][name]) for size in SIZES)
        lines.append(_row(name, [*_in_ms(usual, large, limits), f"{large / usual:.2f}"]))
    return lines


def _counts(by_size):
    return _row("samples of each", [min(map(len, by_size[size].values()), default=0) for size in SIZES])


def _sizes(measured):
    lines = [f"{'':32}{'pushed':>30}{'then fetched':>30}", _row("Most bytes to one page", SIZES * 2)]
    for name in ACTIONS:
        sizes = [most(measured.actions[size][name]) for most in (_pushed, _fetched) for size in SIZES]
        lines.append(_row(name, ["-" if each is None else f"{each:,}" for each in sizes]))
    return [*lines, ""]


def _neighbours(neighbours):
    lines = [_row("Another table's rolls, in ms", ["median", "slowest", "samples", "job, in s"])]
    for job, times in {"as usual": neighbours.usual_rolls, **neighbours.rolls}.items():
        lasted = [f"{neighbours.job_seconds[job]:.1f}"] if job in neighbours.job_seconds else []
        lines.append(_row(job, [*_in_ms(median(times), max(times)), len(times), *lasted]))
    return [*lines, ""]


def tables(measured, neighbours):
    return [
        *_timings(measured, "Actions, median ms", "actions", ACTIONS, _typical),
        _counts(measured.actions),
        "",
        *_timings(measured, "With the regions then fetched", "actions", ACTIONS, _settled),
        "",
        *_sizes(measured),
        *_timings(measured, "Pages, median ms", "pages", PAGES, _median),
        _counts(measured.pages),
        "",
        *_neighbours(neighbours),
    ]
