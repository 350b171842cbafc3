"""What surrounds the sheet on a map's page."""

from dataclasses import dataclass

from django.urls import reverse

from campaigns import visibility
from campaigns.maps.models import SHEET_HEIGHT, SHEET_WIDTH
from campaigns.maps.presenters.sheet import AREAS, DrawnLabel, DrawnPin, Markers, present_markers
from campaigns.models import Seat, Zone
from campaigns.world.presenters.rows import prep_url

MIDDLE = {"x": SHEET_WIDTH // 2, "y": SHEET_HEIGHT // 2}


@dataclass(frozen=True)
class MapLink:
    title: str
    url: str
    is_secret: bool


@dataclass(frozen=True)
class MapChoice:
    links: list[MapLink]
    # Empty once the table shares a map.
    start_url: str
    offers_picture: bool


@dataclass(frozen=True)
class MapHeading:
    title: str
    is_secret: bool
    # For the MC, the dialog with its name and picture.
    edit_url: str
    show_url: str


@dataclass(frozen=True)
class Area:
    name: str
    pins: list[DrawnPin]
    labels: list[DrawnLabel]


@dataclass(frozen=True)
class MapList:
    areas: list[Area]
    other_maps: list[MapLink]
    table_id: str
    zone_id: str
    can_change: bool
    new_pin_url: str
    new_label_url: str


def present_choice(viewer: Seat) -> MapChoice:
    links = _links_to_maps(viewer)
    may_start = all(link.is_secret for link in links) and not viewer.table.closed
    start_url = reverse("start-map", args=[viewer.table_id]) if may_start else ""
    return MapChoice(links, start_url, offers_picture=viewer.is_mc)


def present_heading(zone: Zone, viewer: Seat) -> MapHeading:
    return MapHeading(
        zone.title,
        visibility.is_secret(zone),
        edit_url=prep_url("prep", zone) if viewer.is_mc else "",
        show_url=reverse("show-map", args=[zone.table_id, zone.id]) if viewer.is_mc else "",
    )


def present_list(zone: Zone, viewer: Seat) -> MapList:
    markers = present_markers(zone, viewer)
    areas = [_area(name, markers) for row in AREAS for name in row]
    return MapList(
        areas=[area for area in areas if area.pins or area.labels],
        other_maps=[link for link in _links_to_maps(viewer) if link.url != zone.get_absolute_url()],
        table_id=zone.table_id,
        zone_id=zone.id,
        can_change=not viewer.table.closed,
        new_pin_url=reverse("new-map-pin", args=[zone.table_id, zone.id], query=MIDDLE),
        new_label_url=reverse("new-map-label", args=[zone.table_id, zone.id], query=MIDDLE),
    )


def _area(name: str, markers: Markers) -> Area:
    return Area(
        name=name,
        pins=[pin for pin in markers.pins if pin.area == name],
        labels=[label for label in markers.labels if label.area == name],
    )


def _links_to_maps(viewer: Seat) -> list[MapLink]:
    zones = visibility.known_prep(viewer, Zone)
    return [MapLink(zone.title, zone.get_absolute_url(), visibility.is_secret(zone)) for zone in zones]
