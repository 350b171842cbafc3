"""The MC's threat map, with the checklist of essential threats."""

from dataclasses import dataclass

from django.utils.safestring import SafeString

from apocalypse.screens.contexts import SeatContext, TableContext
from apocalypse.screens.page import Page
from apocalypse.screens.regions import ANY, EXISTS, Fetched, Region
from campaigns.threat_map.presenters import ThreatMap, present_threat_map
from sheets.essential_threats.presenters import present_checklist


@dataclass(frozen=True)
class ThreatMapScreen:
    map: ThreatMap
    essentials: SafeString


def _screen(context: SeatContext) -> ThreatMapScreen:
    essentials = context.page.draw_region("essentials-folded")
    return ThreatMapScreen(present_threat_map(context.viewer, context.table), essentials)


def _has_essentials(page: Page) -> bool:
    return page.is_mc and bool(page.snapshot.table.rules.mc.essential_threats)


# One is in a wide screen's side column. The other is folded above the map, where there is no such column.
ESSENTIALS = tuple(
    Region(
        name,
        "essential_threats/checklist.jinja",
        TableContext,
        lambda context: present_checklist(context.table),
        anywhere={
            "essentialthreat": {ANY},
            "threat": {EXISTS, "name", "revealed", "gone", "type", "sector"},
            "character": {EXISTS, "name", "playbook_key", "step", "fate"},
            "trapping": {ANY},
        },
        shown=_has_essentials,
        fetched=Fetched.ALWAYS,
    )
    for name in ("essentials", "essentials-folded")
)
THREAT_MAP = Region(
    "threat-map",
    "threat_map/page.jinja",
    SeatContext,
    _screen,
    anywhere={
        # Namesakes are numbered by who is revealed.
        "threat": {
            EXISTS,
            "name",
            "revealed",
            "rank",
            "type",
            "kind",
            "ally_kind",
            "nature",
            "gone",
            "sector",
            "heading",
            "stakes",
        },
        "front": {EXISTS, "name", "stakes"},
    },
    fetched=Fetched.ALWAYS,
)
