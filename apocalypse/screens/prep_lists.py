"""The lists of countdowns, zones, places and handouts on the MC's dashboard, and what their like have in common."""

from typing import Any

from django.db.models import F, QuerySet

from apocalypse.screens.contexts import TableContext
from apocalypse.screens.page import Page
from apocalypse.screens.regions import Region
from campaigns.live.lists import Outline, RowList, Slot
from campaigns.models import Clock, Handout, Place, Prep, Zone
from campaigns.world.presenters.dashboard import present_battle_button, present_clock_rows, present_prep_rows

# Enough to fill a screen, so that a tab opens at once.
FIRST_ROWS = 20


def outline_of(model: type[Prep], rows: QuerySet[Any]) -> Outline:
    return {row_id: Slot(model.title_for(name)) for row_id, name in rows.values_list("id", "name")}


def mcs_list(name: str, template: str, drawn_at_first: int = FIRST_ROWS, **options: Any) -> RowList[TableContext]:
    """It has the secrets too, so it is only for a screen that admits nobody but the MC."""
    return RowList(name, template, context=_mcs_context, prefix="prep", drawn_at_first=drawn_at_first, **options)


def _mcs_context(page: Page, row_id: str) -> TableContext:
    if not page.is_mc:
        raise TypeError(f"The {page.screen.name} screen has a list that is only for the MC.")
    return TableContext.of(page, row_id)


def _places(context: TableContext) -> Outline:
    from_the_top = context.table.places.order_by(F("zone__position").asc(nulls_last=True), "position")
    places = from_the_top.values_list("id", "name", "zone_id")
    return {place_id: Slot(Place.title_for(name), zone_id or "") for place_id, name, zone_id in places}


CLOCKS = mcs_list(
    "clocks",
    "world/dashboard/clock.jinja",
    model="clock",
    outline=lambda context: outline_of(Clock, context.table.clocks.all()),
    present=lambda context, ids: present_clock_rows(context.table, ids),
    style="stack tight prep-list",
)
BATTLE_BUTTON = Region(
    "battle-button",
    "world/dashboard/battle_button.jinja",
    TableContext,
    lambda context: present_battle_button(context.table),
    anywhere={"table": {"switches"}},
)
PLACES = mcs_list(
    "places",
    "world/dashboard/row.jinja",
    model="place",
    outline=_places,
    present=lambda context, ids: present_prep_rows(context.table.places.filter(id__in=ids)),
    style="prep-list",
    placed_by={"zone_id"},
)
ZONES = mcs_list(
    "zones",
    "world/dashboard/zone.jinja",
    model="zone",
    outline=lambda context: outline_of(Zone, context.table.zones.all()),
    present=lambda context, ids: present_prep_rows(context.table.zones.filter(id__in=ids)),
    style="stack prep-list",
    holds=PLACES,
)
HANDOUTS = mcs_list(
    "handouts",
    "world/dashboard/row.jinja",
    model="handout",
    outline=lambda context: outline_of(Handout, context.table.handouts.all()),
    present=lambda context, ids: present_prep_rows(context.table.handouts.filter(id__in=ids)),
    style="prep-list",
)

REGIONS = (CLOCKS, BATTLE_BUTTON, ZONES, PLACES, HANDOUTS)
