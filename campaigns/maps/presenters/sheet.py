"""A map as one viewer may see it. `map_sheet`, in templates/maps/sheet.jinja, draws what `present_sheet` returns."""

from dataclasses import dataclass

from django.urls import reverse
from django.utils.text import Truncator

from campaigns import visibility
from campaigns.maps.models import LAYERS, SHEET_HEIGHT, SHEET_WIDTH, layer_key
from campaigns.maps.queries import Target, cast_for, pins_with_targets
from campaigns.models import MapLabel, MapPin, Threat, Zone
from campaigns.visibility.policy import Viewer
from campaigns.world.cast.listing import Cast, with_remarks

LONGEST_CAPTION = 28
LAYERS_BY_KEY = {layer_key(layer): layer for layer in range(LAYERS)}
# By thirds of the sheet, from the top left.
AREAS = (
    ("north-west", "north", "north-east"),
    ("west", "middle", "east"),
    ("south-west", "south", "south-east"),
)


@dataclass(frozen=True)
class DrawnStroke:
    id: str
    points: str
    colour: str


@dataclass(frozen=True)
class Layer:
    id: str
    strokes: list[DrawnStroke]


@dataclass(frozen=True)
class DrawnLabel:
    id: str
    x: int
    y: int
    area: str
    text: str
    colour: str


@dataclass(frozen=True)
class DrawnPin:
    id: str
    x: int
    y: int
    area: str
    title: str
    caption: str
    # Such as "Place, secret".
    summary: str
    is_person: bool
    is_secret: bool
    page_url: str


@dataclass(frozen=True)
class Markers:
    labels: list[DrawnLabel]
    pins: list[DrawnPin]
    # Whether they can be opened and dragged.
    are_controls: bool


@dataclass(frozen=True)
class Sheet:
    picture_url: str
    layers: list[Layer]
    markers: Markers
    width: int = SHEET_WIDTH
    height: int = SHEET_HEIGHT


def present_sheet(zone: Zone, viewer: Viewer, *, with_controls: bool = False) -> Sheet:
    """For a zone that the viewer knows of."""
    return Sheet(
        picture_url=reverse("picture", args=[zone.table_id, zone.picture]) if zone.picture else "",
        layers=list(present_layers(zone, viewer).values()),
        markers=present_markers(zone, viewer, with_controls=with_controls),
    )


def present_layers(zone: Zone, viewer: Viewer) -> dict[str, Layer]:
    """By key. The empty ones are there too, ready for a push to fill."""
    layers = {key: Layer(f"map-{key}", []) for key in LAYERS_BY_KEY}
    strokes = visibility.visible_to(viewer, zone.strokes.all())
    for layer, stroke_id, points, colour in strokes.values_list("layer", "id", "points", "colour"):
        layers[layer_key(layer)].strokes.append(DrawnStroke(stroke_id, points, colour))
    return layers


def present_layer(zone: Zone, viewer: Viewer, key: str) -> Layer:
    strokes = visibility.visible_to(viewer, zone.strokes.filter(layer=LAYERS_BY_KEY[key]))
    return Layer(f"map-{key}", [DrawnStroke(*values) for values in strokes.values_list("id", "points", "colour")])


def present_markers(zone: Zone, viewer: Viewer, *, with_controls: bool = False) -> Markers:
    labels = visibility.visible_to(viewer, zone.maplabels.all())
    cast = cast_for(viewer, zone.table_id)
    return Markers(
        labels=[DrawnLabel(each.id, each.x, each.y, area_of(each), each.text, each.colour) for each in labels],
        pins=[present_pin(pin, target, cast) for pin, target in pins_with_targets(zone, viewer)],
        are_controls=with_controls,
    )


def present_pin(pin: MapPin, target: Target, cast: Cast) -> DrawnPin:
    is_secret = pin.secret or visibility.is_secret(target)
    if isinstance(target, Threat):
        noun, title = "Person", cast.name_of(target)
        notes = [target.gone_label.lower()] if target.gone else []
    else:
        noun, title = "Place", target.title
        notes = []
    if is_secret:
        notes.append("secret")
    name = Truncator(title).chars(LONGEST_CAPTION)
    return DrawnPin(
        id=pin.id,
        x=pin.x,
        y=pin.y,
        area=area_of(pin),
        title=title,
        caption=with_remarks(name, notes),
        summary=", ".join([noun, *notes]),
        is_person=isinstance(target, Threat),
        is_secret=is_secret,
        page_url=target.get_absolute_url(),
    )


def area_of(marker: MapLabel | MapPin) -> str:
    row = min(marker.y * 3 // SHEET_HEIGHT, 2)
    column = min(marker.x * 3 // SHEET_WIDTH, 2)
    return AREAS[row][column]
