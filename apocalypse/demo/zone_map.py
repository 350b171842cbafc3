"""The map that the sample's group drew of the Flats."""

from itertools import pairwise
from math import cos, sin, tau

from apocalypse.demo.stage import Stage
from campaigns.maps import actions
from campaigns.maps.actions import NewStroke, Point
from campaigns.maps.models import Colour

Corners = list[tuple[float, float]]

OLD_SHORE: Corners = [(60, 1150), (420, 1000), (620, 640), (1100, 700), (1500, 380), (2150, 520), (2700, 300)]
OLD_SHORE += [(3150, 480), (3400, 160)]
DRY_RIVER: Corners = [(1330, 520), (1250, 900), (1420, 1150), (1150, 1500), (1230, 1900), (980, 2130)]
ROAD: Corners = [(2130, 1780), (2200, 2080), (2600, 2230), (2900, 2550), (3450, 2560), (3900, 2850)]
PUMP_TRACK: Corners = [(2380, 1400), (2560, 1360), (2640, 1080), (2930, 1090)]
WALL: Corners = [(2030, 1760), (1760, 1700), (1660, 1400), (1830, 1130), (2200, 1110), (2390, 1330), (2350, 1640)]
WALL += [(2210, 1740)]
HULL: Corners = [(2980, 1830), (3480, 1740), (3430, 1900), (3090, 1960), (2980, 1830)]
MAST: Corners = [(3230, 1785), (3190, 1560), (3330, 1680), (3215, 1710)]
HILLS = [(230, 620), (430, 430), (720, 330), (980, 420), (1160, 230), (1900, 220), (2250, 230)]
HUTS = [(1850, 1330), (2030, 1260), (2200, 1350), (1830, 1530), (2210, 1550)]
SCRUB = [(1500, 1960), (1640, 2080), (1480, 2170), (1780, 2010), (2560, 860), (2700, 780), (2400, 800)]
WAVES = [(560, 2330), (860, 2300), (620, 2590), (930, 2620)]
LABELS = [
    ("The old shore", Colour.OCHRE, Point(1950, 660)),
    ("The hold", Colour.INK, Point(2020, 1010)),
    ("The brine", Colour.BLUE, Point(780, 2450)),
    ("Convoy road", Colour.RED, Point(3330, 2420)),
    ("The wreck", Colour.INK, Point(3260, 2060)),
]


def draw_the_flats(stage: Stage) -> None:
    table = stage.table
    zone = table.zones.get(name="The Flats")
    stage.act("Vesper", actions.draw, zone, _land())
    stage.act("Okra", actions.draw, zone, _what_people_made())
    for text, colour, at in LABELS:
        stage.act("Marrow", actions.add_label, zone, text, colour.value, at)
    stage.act("Okra", actions.pin, zone, table.places.get(name="The east pump"), Point(3010, 1180))
    stage.act("Vesper", actions.pin, zone, table.threats.get(name="Gravel"), Point(2450, 2190))
    stage.act("MC", actions.pin, zone, table.places.get(name="The cistern"), Point(1330, 1300))
    stage.act("Vesper", actions.pin, zone, table.threats.get(name="Gravel’s crew"), Point(2800, 2560))


def _land() -> list[NewStroke]:
    lines = [_line(_rounded(OLD_SHORE), Colour.OCHRE), _line(_rounded(DRY_RIVER), Colour.BLUE)]
    lines.append(_line(_pool(790, 2440), Colour.BLUE))
    for x, y in HILLS:
        ridge: Corners = [(x - 130, y + 70), (x - 20, y - 90), (x + 30, y - 10), (x + 65, y - 45), (x + 150, y + 70)]
        lines.append(_line(ridge, Colour.OCHRE))
    for x, y in WAVES:
        lines.append(_line([(x - 70 + step * 10, y + 12 * sin(step)) for step in range(15)], Colour.BLUE))
    for x, y in SCRUB:
        lines.append(_line([(x - 45, y - 45), (x, y), (x + 3, y - 70), (x, y), (x + 48, y - 40)], Colour.GREEN))
    return lines


def _what_people_made() -> list[NewStroke]:
    lines = [_line(_rounded(way), Colour.RED) for way in (ROAD, PUMP_TRACK)]
    lines += [_line(corners, Colour.INK) for corners in (WALL, HULL, MAST)]
    for x, y in HUTS:
        hut: Corners = [(x - 50, y + 45), (x - 48, y - 15), (x, y - 60), (x + 52, y - 12), (x + 50, y + 47)]
        lines.append(_line([*hut, hut[0]], Colour.INK))
    return lines


def _pool(x: int, y: int) -> Corners:
    angles = [tau * step / 48 for step in range(49)]
    return [(x + (500 + 45 * sin(3 * each)) * cos(each), y + (320 + 30 * cos(5 * each)) * sin(each)) for each in angles]


def _rounded(corners: Corners) -> Corners:
    """Cuts off each corner, three times over."""
    for _ in range(3):
        cuts = [
            (x + (next_x - x) * share, y + (next_y - y) * share)
            for (x, y), (next_x, next_y) in pairwise(corners)
            for share in (0.25, 0.75)
        ]
        corners = [corners[0], *cuts, corners[-1]]
    return corners


def _line(corners: Corners, colour: Colour) -> NewStroke:
    return NewStroke([Point(round(x), round(y)) for x, y in corners], colour.value)
