"""The geometry of clocks and dice."""

import math
from dataclasses import dataclass
from functools import cache

from django import template

from moves.rules.harm import HOURS

register = template.Library()

RADIUS = 70
SEGMENT_EDGES = (0, 90, 180, 270, 300, 330, 360)
PIPS = {1: (4,), 2: (2, 6), 3: (2, 4, 6), 4: (0, 2, 6, 8), 5: (0, 2, 4, 6, 8), 6: (0, 2, 3, 5, 6, 8)}


@dataclass(frozen=True)
class Segment:
    number: int
    hour: str
    path: str
    label_at: tuple[int, int]


def _point(degrees: int, radius: int) -> tuple[float, float]:
    angle = math.radians(degrees)
    return round(radius * math.sin(angle), 1), round(-radius * math.cos(angle), 1)


@register.simple_tag
@cache
def clock_segments() -> list[Segment]:
    segments = []
    for number, hour in enumerate(HOURS, 1):
        (x1, y1), (x2, y2) = (_point(edge, RADIUS) for edge in SEGMENT_EDGES[number - 1 : number + 1])
        x, y = _point(SEGMENT_EDGES[number], RADIUS + 11)
        path = f"M0 0L{x1:g} {y1:g}A{RADIUS} {RADIUS} 0 0 1 {x2:g} {y2:g}Z"
        segments.append(Segment(number, hour, path, (round(x), round(y))))
    return segments


@register.simple_tag
def die_faces() -> list[tuple[int, list[tuple[int, int]]]]:
    return [(face, [(8 + 7 * (pip % 3), 8 + 7 * (pip // 3)) for pip in pips]) for face, pips in PIPS.items()]


@register.filter
def upto(count: int) -> range:
    return range(1, count + 1)
