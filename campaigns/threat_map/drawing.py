"""The threat map as a picture, at one size."""

import math
from collections import Counter
from dataclasses import dataclass

from campaigns.threat_map.disc import RIM, RING_EDGES, STRIP_HEIGHT, WEDGE, Disc, Point, bearing_of
from campaigns.threat_map.labels import Brevity, Label, Labels
from campaigns.threat_map.sectors import CENTER, DIRECTIONS, SECTORS, Sector

# Those at the sides run along the rim, which is too thin for them to lie across.
TURNS = {"east": 90, "west": -90}
# In ems. An arrow only shows the way, or it would cross other names.
ARROW_LENGTH = 1.5


@dataclass(frozen=True)
class PlacedThreat:
    id: str
    title: str
    sector: Sector
    heading: Sector | None = None
    # It tells namesakes apart, so it stays however short the name is cut.
    number: int | None = None


@dataclass(frozen=True)
class DrawnSector:
    sector: Sector
    outline: str


@dataclass(frozen=True)
class Caption:
    text: str
    middle: Point
    turn: int = 0


@dataclass(frozen=True)
class Token:
    id: str
    title: str
    label: Label
    is_moving: bool


@dataclass(frozen=True)
class Arrow:
    start: Point
    end: Point


@dataclass(frozen=True)
class Drawing:
    disc: Disc
    sectors: list[DrawnSector]
    directions: list[Caption]
    rings: list[Caption]
    tokens: list[Token]
    arrows: list[Arrow]
    # Such as "+3", on a sector that has more than fit.
    overflows: dict[Sector, Caption]


def draw_map(disc: Disc, threats: list[PlacedThreat]) -> Drawing:
    """A sector that can't hold its names is tried again with shorter ones."""
    brevities: dict[Sector, Brevity] = {}
    for brevity in (Brevity.ONE_LINE, Brevity.A_FEW_LETTERS):
        drawing = _draw(disc, threats, brevities)
        if not drawing.overflows:
            return drawing
        brevities |= dict.fromkeys(drawing.overflows, brevity)
    return _draw(disc, threats, brevities)


def _draw(disc: Disc, threats: list[PlacedThreat], brevities: dict[Sector, Brevity]) -> Drawing:
    labels = Labels(disc)
    rings = _ring_captions(disc)
    for caption in rings:
        labels.add_caption(caption.text, caption.middle)

    tokens, arrows = [], []
    left_out: Counter[Sector] = Counter()
    for threat in _in_order_of_placing(threats):
        sector, heading = threat.sector, threat.heading
        suffix = f" #{threat.number}" if threat.number else ""
        label = labels.fit(threat.title, sector, brevities.get(sector, Brevity.TWO_LINES), suffix)
        if label is None:
            left_out[sector] += 1
            continue
        tokens.append(Token(threat.id, threat.title + suffix, label, is_moving=heading is not None))
        if heading:
            arrows.append(_arrow(disc, label, disc.middle_of(heading)))
            labels.keep_clear(arrows[-1].end)

    return Drawing(
        disc=disc,
        sectors=[DrawnSector(sector, disc.outline_of(sector)) for sector in SECTORS.values()],
        directions=[_direction_caption(disc, direction) for direction in DIRECTIONS],
        rings=rings,
        tokens=tokens,
        arrows=arrows,
        overflows={sector: _overflow(labels, sector, count) for sector, count in left_out.items()},
    )


def _in_order_of_placing(threats: list[PlacedThreat]) -> list[PlacedThreat]:
    """Every sector's first, then every sector's second, so that a crowded one can't squeeze out its neighbours.

    Those on the move go before all, to get room for their arrows.
    """
    counts: Counter[Sector] = Counter()
    turns = {}
    for threat in threats:
        counts[threat.sector] += 1
        turns[threat.id] = counts[threat.sector]
    return sorted(threats, key=lambda threat: (not threat.heading, turns[threat.id]))


def _ring_captions(disc: Disc) -> list[Caption]:
    """They stand on the line between two directions, where names are least likely to."""
    captions = [
        Caption(ring, disc.point((inner + outer) / 2, -WEDGE / 2))
        for ring, (inner, outer) in RING_EDGES.items()
        if ring != CENTER.ring
    ]
    center = Caption(CENTER.ring, disc.point(RING_EDGES[CENTER.ring][1], 0, beyond=-disc.font_size))
    strip = Caption("notional, no direction", Point(5 * disc.font_size, disc.strip_top + STRIP_HEIGHT / 2))
    return [center, *captions, strip]


def _direction_caption(disc: Disc, direction: str) -> Caption:
    bearing = bearing_of(direction)
    is_in_a_corner = bearing % 90 != 0
    middle = disc.point(1, bearing, beyond=1.25 * RIM if is_in_a_corner else RIM / 2)
    return Caption(direction, middle, TURNS.get(direction, 0))


def _overflow(labels: Labels, sector: Sector, count: int) -> Caption:
    text = f"+{count}"
    label = labels.fit(text, sector, Brevity.ONE_LINE)
    return Caption(text, label.middle if label else labels.disc.spots_in(sector)[-1])


def _arrow(disc: Disc, label: Label, target: Point) -> Arrow:
    """From the edge of a name's box."""
    x, y = label.middle
    angle = math.atan2(target.y - y, target.x - x)
    across, down = math.cos(angle), math.sin(angle)
    to_edge = 1 / max(abs(across) / (label.width / 2), abs(down) / (label.height / 2))

    def point_at(distance: float) -> Point:
        return Point(round(x + across * distance, 1), round(y + down * distance, 1))

    return Arrow(point_at(to_edge), point_at(to_edge + ARROW_LENGTH * disc.font_size))
