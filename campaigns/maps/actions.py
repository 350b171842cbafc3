"""Anyone who can see a map can draw on it, and change whatever they see there."""

from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from campaigns import visibility
from campaigns.events.changes import Change
from campaigns.maps.events import MapChanged, MapStarted
from campaigns.maps.models import LAYERS, STROKES_IN_A_LAYER
from campaigns.maps.queries import Target, latest_shared_zone, pins_on, pins_with_targets
from campaigns.models import MapLabel, MapPin, OnAMap, Place, Stroke, Undo, Zone
from campaigns.world import actions as prep_actions
from campaigns.world.pages.actions import add_to_world
from moves.rules.errors import Refused

MOST_STROKES = LAYERS * STROKES_IN_A_LAYER
MOST_LABELS = 200
MOST_PINS = 200


class Point(NamedTuple):
    x: int
    y: int


class NewStroke(NamedTuple):
    points: list[Point]
    colour: str


def start_map(change: Change, webp: bytes | None = None) -> Zone:
    """If someone else got there first, everyone shares theirs, and the picture goes under that."""
    if zone := latest_shared_zone(change.table):
        if webp:
            prep_actions.illustrate(change, zone, webp)
        return zone
    picture = prep_actions.keep_picture(change, webp)
    zone = prep_actions.create(change, Zone, change.table.name, revealed=True, picture=picture)
    change.log(MapStarted(zone_id=zone.id), change.seat.name, "starts a map for everyone to draw on", undo=Undo.MC)
    return zone


def draw(change: Change, zone: Zone, lines: list[NewStroke]) -> None:
    filled = Counter(zone.strokes.values_list("layer", flat=True))
    if filled.total() + len(lines) > MOST_STROKES:
        raise Refused(f"A map holds up to {MOST_STROKES:,} strokes. Erase some first.")
    for line in lines:
        layer = _layer_with_room(filled)
        filled[layer] += 1
        points = " ".join(f"{x},{y}" for x, y in line.points)
        change.create(Stroke(zone=zone, points=points, colour=line.colour, layer=layer))
    _log(change, "draws on the map", is_secret=visibility.is_secret(zone))


def _layer_with_room(filled: Counter[int]) -> int:
    """Over all that is drawn, until the last layer is full. Then wherever something has been erased."""
    top = max(filled, default=0)
    in_order: list[int] = [*range(top, LAYERS), *range(top)]
    return next(layer for layer in in_order if filled[layer] < STROKES_IN_A_LAYER)


def erase(change: Change, zone: Zone, ids: Collection[str]) -> None:
    """Strokes and labels. Any that someone else has just erased are passed over."""
    stroke_ids = [*ids, *_drawn_by_commands(change, ids)]
    rows: list[OnAMap] = [*zone.strokes.filter(id__in=stroke_ids), *zone.maplabels.filter(id__in=ids)]
    for row in rows:
        change.delete(row)
    if rows:
        _log(change, "erases part of the map", is_secret=visibility.is_secret(zone))


def _drawn_by_commands(change: Change, ids: Collection[str]) -> list[str]:
    """Until a page has heard back about a stroke, it knows only the id of the command that draws it."""
    events = change.table.events.filter(command__in=ids).order_by()
    own = [event for event in events if event.actor_id == change.seat.id]
    return [diff["id"] for event in own for diff in event.diffs]


def add_label(change: Change, zone: Zone, text: str, colour: str, at: Point) -> MapLabel:
    if zone.maplabels.count() >= MOST_LABELS:
        raise Refused(f"A map holds up to {MOST_LABELS} labels. Erase one first.")
    label = change.create(MapLabel(zone=zone, text=text, colour=colour, x=at.x, y=at.y))
    _log(change, "labels the map", is_secret=visibility.is_secret(label))
    return label


def reword_label(change: Change, label: MapLabel, text: str, colour: str) -> None:
    if change.update(label, text=text, colour=colour):
        _log(change, "changes a label on the map", is_secret=visibility.is_secret(label))


def pin(change: Change, zone: Zone, target: Target, at: Point, *, secret: bool = False) -> MapPin:
    """Pinning it again moves its pin. A secret pin is apart from an open one, so it can say where they really are."""
    if earlier := pins_on(zone, change.seat).filter(target_id=target.id, secret=secret).first():
        move(change, earlier, at)
        return earlier
    # Only those that the seat can see, or a refusal would count the secret ones.
    if zone.mappins.count() >= MOST_PINS and len(pins_with_targets(zone, change.seat)) >= MOST_PINS:
        raise Refused(f"A map holds up to {MOST_PINS} pins. Remove one first.")
    made = change.create(MapPin(zone=zone, target_id=target.id, secret=secret, x=at.x, y=at.y))
    _log(change, "puts a pin in the map", is_secret=visibility.is_secret(made))
    return made


def pin_something_new(change: Change, zone: Zone, model: type[Target], name: str, at: Point, *, secret: bool) -> None:
    """In secret, it is the new NPC or place that is hidden. Revealing that then shows its pin."""
    fields = {"zone": zone} if model is Place else {}
    if secret or visibility.is_secret(zone):
        target = prep_actions.prepare(change, model, name, **fields)
    else:
        target = add_to_world(change, model, name, **fields)
    pin(change, zone, target, at)


def move(change: Change, marker: MapLabel | MapPin, to: Point) -> None:
    if change.update(marker, x=to.x, y=to.y):
        _log(change, f"moves {_noun(marker)} on the map", is_secret=visibility.is_secret(marker))


def remove(change: Change, marker: MapLabel | MapPin) -> None:
    change.delete(marker)
    _log(change, f"takes {_noun(marker)} off the map", is_secret=visibility.is_secret(marker))


def keep_secret(change: Change, pin: MapPin, on: bool) -> None:
    if change.update(pin, secret=on):
        _log(change, "makes a pin secret" if on else "shows a pin to the table", is_secret=True)


def _noun(marker: MapLabel | MapPin) -> str:
    return "a label" if isinstance(marker, MapLabel) else "a pin"


def _log(change: Change, text: str, *, is_secret: bool) -> None:
    if is_secret:
        change.log(MapChanged(), change.seat.name, text, quiet=True, to=[change.seat.id], undo=Undo.MC)
    else:
        change.log(MapChanged(), change.seat.name, text, quiet=True)
