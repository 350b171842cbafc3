"""A hard zone's map. Its subject is the zone's id.

The outer region draws it all, and is seldom stale. Each part within has a region that only keeps it fresh.
"""

from dataclasses import dataclass

from apocalypse.screens.contexts import SeatContext
from apocalypse.screens.map_layers import layer_region
from apocalypse.screens.page import Page
from apocalypse.screens.regions import ANY, EXISTS, Fetched, Region, Watches
from campaigns import visibility
from campaigns.maps.models import Colour
from campaigns.maps.presenters.page import (
    MapChoice,
    MapHeading,
    MapList,
    present_choice,
    present_heading,
    present_list,
)
from campaigns.maps.presenters.sheet import Sheet, present_markers, present_sheet
from campaigns.models import Zone

WHAT_MARKERS_SHOW: Watches = {
    "maplabel": {ANY},
    "mappin": {ANY},
    "threat": {EXISTS, "name", "revealed", "gone", "nature"},
    "place": {EXISTS, "name", "revealed"},
}
WHICH_MAPS: Watches = {"zone": {EXISTS, "name", "revealed"}}


@dataclass(frozen=True)
class OpenMap:
    url: str
    heading: MapHeading
    listing: MapList
    sheet: Sheet
    colours: list[str]
    has_tools: bool


def _find_zone(page: Page) -> Zone | None:
    """Only while the viewer knows of it."""
    if page.viewer is None:
        return None
    known = visibility.known_prep(page.viewer, Zone)
    return page.snapshot.shared((_find_zone, page.is_mc, page.subject), known.filter(id=page.subject).first)


def _has_zone(page: Page) -> bool:
    return _find_zone(page) is not None


def _zone(context: SeatContext) -> Zone:
    zone = _find_zone(context.page)
    assert zone is not None
    return zone


def _open_map(context: SeatContext) -> OpenMap | None:
    zone = _find_zone(context.page)
    if zone is None:
        return None
    return OpenMap(
        url=zone.get_absolute_url(),
        heading=present_heading(zone, context.viewer),
        listing=present_list(zone, context.viewer),
        sheet=present_sheet(zone, context.viewer, with_controls=not context.table.closed),
        colours=Colour.values,
        has_tools=not context.table.closed,
    )


def _choice(context: SeatContext) -> MapChoice | None:
    """With no map to show, or one that has been hidden or deleted, the page offers the others."""
    return None if _has_zone(context.page) else present_choice(context.viewer)


REGIONS = (
    Region("map-choice", "maps/regions/choice.jinja", SeatContext, _choice, anywhere=WHICH_MAPS),
    Region(
        "map-page",
        "maps/regions/page.jinja",
        SeatContext,
        _open_map,
        anywhere={"zone": {EXISTS, "revealed", "picture"}},
        fetched=Fetched.ALWAYS,
    ),
    Region(
        "map-heading",
        "maps/regions/heading.jinja",
        SeatContext,
        lambda context: present_heading(_zone(context), context.viewer),
        anywhere={"zone": {"name"}},
        shown=_has_zone,
    ),
    Region(
        "map-list",
        "maps/regions/list.jinja",
        SeatContext,
        lambda context: present_list(_zone(context), context.viewer),
        anywhere={**WHAT_MARKERS_SHOW, **WHICH_MAPS},
        fetched=Fetched.ALWAYS,
        shown=_has_zone,
    ),
    Region(
        "map-markers",
        "maps/regions/markers.jinja",
        SeatContext,
        lambda context: present_markers(_zone(context), context.viewer, with_controls=not context.table.closed),
        anywhere=WHAT_MARKERS_SHOW,
        fetched=Fetched.ALWAYS,
        shown=_has_zone,
    ),
    layer_region(_find_zone),
)
