"""The read-only screen for a TV or a stream."""

from typing import Any

from apocalypse.table.live.regions import ANY, Eyes, Region
from apocalypse.table.screens import around
from sheets.presenting import cards


def _spotlight(known: dict[str, Any]) -> dict[str, Any]:
    if known["table"].closed:
        return {"ended": True}
    roll = known["scene"].latest_roll
    if roll is None or roll.event.undone_by:
        return {}
    return cards.card(roll, cards.part_in(roll, None, ()), known["rules"])


REGIONS = (
    around.PAUSE,
    around.SESSION,
    around.COUNTDOWNS,
    around.LOCK,
    Region(
        "troupe",
        "table/troupe.html",
        eyes=Eyes.ALIKE,
        anywhere={"character": {*around.WHO_IS_WHO, "harm", "picture"}, "table": {"homebrew"}},
    ),
    Region(
        "spotlight",
        "table/spotlight.html",
        eyes=Eyes.ALIKE,
        anywhere={"roll": {ANY}, "pick": {ANY}, "event": {"undone_by"}, "table": {"closed"}},
        context=_spotlight,
    ),
)
