import json
from statistics import median, quantiles

TIMES = {
    "baseline": "Baseline",
    "harm": "Harm change",
    "roll": "Move roll with XP",
    "long roll": "  at 50,000 events",
    "alone": "  with no other table",
    "crowded": "  with 200 connected",
    "crowd acting": "  with 200 acting",
    "page": "Opening the play screen",
    "long page": "  at 50,000 events",
    "search": "Slowest search at 50,000 events",
    "paint": "Tap to another browser's paint",
    "press paint": "Slow phone: touch to pressed",
    "roll paint": "  tap to a roll's paint",
    "dialog paint": "  tap to a dialog's paint",
    "services harm": "Two processes: harm change",
    "services roll": "Two processes: move roll",
}
RATIOS = {
    "harm_ratio": ("harm", "baseline"),
    "roll_ratio": ("roll", "baseline"),
    "long_campaign_ratio": ("long roll", "roll"),
    "long_page_ratio": ("long page", "page"),
    "search_ratio": ("search", "page beside search"),
    "crowd_ratio": ("crowded", "alone"),
}
TARGETS = {
    "harm_ratio": 1.25,
    "roll_ratio": 1.5,
    "long_campaign_ratio": 1.1,
    "long_page_ratio": 1.2,
    "search_ratio": 2,
    "crowd_ratio": 1.2,
    "crowd_rss_mb": 250,
    "lost": 0,
    "roll_push_bytes": 8000,
    "page_kb": 250,
    "worst_action_ratio": 2.5,
    "worst_page_ratio": 5,
    "growth_ratio": 1.3,
    "worst_push_bytes": 16_000,
    "neighbour_ratio": 15,
    "heavy_rss_mb": 400,
    "limits_ratio": 20,
}


def report(times, others, notes, tables=()):
    """Its last line is the figures as JSON."""
    lines = [f"{'Milliseconds':32}{'median':>9}{'p95':>9}{'samples':>9}"]
    for name, label in TIMES.items():
        if each := [seconds * 1000 for seconds in times.get(name, ())]:
            p95 = quantiles(each, n=20, method="inclusive")[-1]
            lines.append(f"{label:32}{median(each):9.1f}{p95:9.1f}{len(each):9}")
    figures = {key: round(median(times[a]) / median(times[b]), 2) for key, (a, b) in RATIOS.items()} | others
    lines += ["", *tables, f"{'Figure':32}{'measured':>9}{'target':>9}"]
    for key, target in TARGETS.items():
        lines.append(f"{key:32}{figures[key]:9}{target:9}{'' if figures[key] <= target else '  missed'}")
    lines += [f"{key:32}{figure:9}" for key, figure in figures.items() if key not in TARGETS]
    return "\n".join([*lines, "", *notes, json.dumps(figures)])
