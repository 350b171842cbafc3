"""What the MC has put on the shared screen. It is all drawn for a spectator, whose viewer is None."""

from dataclasses import dataclass

from apocalypse.screens import ties, zone_map
from apocalypse.screens.contexts import TableContext
from apocalypse.screens.map_layers import layer_region
from apocalypse.screens.page import Page
from apocalypse.screens.regions import EXISTS, Fetched, Region, Watches
from apocalypse.screens.snapshot import TableSnapshot
from campaigns.maps.presenters.sheet import Markers, Sheet, present_markers, present_sheet
from campaigns.models import Zone
from campaigns.showing.presenters import present_shown_prep
from campaigns.showing.queries import MAP, SHOWABLE_PREP, WEB, revealed_row
from sheets.ties.queries import Network
from sheets.ties.web.arranging import spots_for
from sheets.ties.web.drawing import Drawing, draw_everyone

# What decides whether something is shown, besides its being revealed.
WHAT_IS_SHOWN: Watches = {
    "table": {"shown_kind", "shown_id", "shown_at", "closed", "homebrew"},
    "session": {EXISTS, "latest_turn"},
}


@dataclass(frozen=True)
class ShownMap:
    title: str
    sheet: Sheet


def _mapped_zone(snapshot: TableSnapshot) -> Zone | None:
    shown = snapshot.shown
    if shown is None or shown.kind != MAP:
        return None
    return snapshot.shared(_mapped_zone, lambda: revealed_row(snapshot.table, Zone, shown.prep_id))


def _shows_a_map(page: Page) -> bool:
    return _mapped_zone(page.snapshot) is not None


def _map(context: TableContext) -> ShownMap | None:
    zone = _mapped_zone(context.snapshot)
    return ShownMap(zone.title, present_sheet(zone, None)) if zone else None


def _markers(context: TableContext) -> Markers:
    zone = _mapped_zone(context.snapshot)
    assert zone is not None
    return present_markers(zone, None)


def _web(context: TableContext) -> Drawing | None:
    shown = context.snapshot.shown
    if shown is None or shown.kind != WEB:
        return None
    network = Network(None, context.table, context.snapshot.characters.values())
    return draw_everyone(network, spots_for(None, context.table), in_triangles=(), is_shared_screen=True)


REGIONS = (
    Region(
        "shown-prep",
        "showing/prep.jinja",
        TableContext,
        lambda context: present_shown_prep(context.table, context.snapshot.shown),
        anywhere={
            **WHAT_IS_SHOWN,
            **{sort: {EXISTS, "revealed", "name", "description", "picture"} for sort in SHOWABLE_PREP},
        },
    ),
    Region(
        "shown-map",
        "showing/map.jinja",
        TableContext,
        _map,
        anywhere={**WHAT_IS_SHOWN, "zone": {EXISTS, "revealed", "name", "picture"}},
        fetched=Fetched.ALWAYS,
    ),
    # These two only keep parts of that one fresh.
    Region(
        "map-markers",
        "maps/regions/markers.jinja",
        TableContext,
        _markers,
        anywhere=zone_map.WHAT_MARKERS_SHOW,
        fetched=Fetched.ALWAYS,
        shown=_shows_a_map,
    ),
    layer_region(lambda page: _mapped_zone(page.snapshot)),
    Region(
        "shown-web",
        "showing/web.jinja",
        TableContext,
        _web,
        anywhere={**ties.WEB.anywhere, **WHAT_IS_SHOWN},
        fetched=Fetched.ALWAYS,
    ),
)
