"""Lays out who knows whom: characters on a ring, and an arrow each way between each pair.

Points are complex numbers, so that they can be added and scaled. Multiplying by 1j makes a quarter turn.
"""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from heapq import nlargest
from itertools import permutations

from moves.rules.words import signed
from sheets.models import Character

RING_RADIUS = 150
# With more characters than this, the ring grows.
ROOM_ON_THE_RING = 5
# Enough for twelve characters who all know each other. More would only hide one another.
MOST_ARROWS = 132
NODE_RADIUS = 30
ARROWHEAD_GAP = 5
ARROW_OFFSET = 7
ARROW_BEND = 17
NAME_ABOVE = -NODE_RADIUS - 9
NAME_BELOW = NODE_RADIUS + 19
MARGIN_X = 70
MARGIN_Y = 62


@dataclass(frozen=True)
class Node:
    character: Character
    centre: complex

    @property
    def x(self) -> int:
        return round(self.centre.real)

    @property
    def y(self) -> int:
        return round(self.centre.imag)

    @property
    def name_y(self) -> int:
        return NAME_ABOVE if self.y < 0 else NAME_BELOW


@dataclass(frozen=True)
class Arrow:
    path: str
    label_x: int
    label_y: int
    hx: int
    description: str


@dataclass(frozen=True)
class HxWeb:
    nodes: list[Node]
    arrows: list[Arrow]
    # How many values have no arrow, because they are the weakest of too many.
    left_out: int
    view_box: str
    description: str


def present_hx_web(cast: Iterable[Character]) -> HxWeb | None:
    """None until two characters are ready."""
    characters = [character for character in cast if not character.fate and not character.step]
    if len(characters) < 2:
        return None
    radius = RING_RADIUS * max(1, len(characters) / ROOM_ON_THE_RING)
    nodes = _on_a_ring(characters, radius)
    pairs = [(start, end) for start, end in permutations(nodes, 2) if _has_hx(start.character, end.character)]
    arrows = [_arrow(start, end) for start, end in _strongest(pairs)]
    half_width = round(radius) + MARGIN_X
    half_height = max(abs(node.y) for node in nodes) + MARGIN_Y
    return HxWeb(
        nodes=nodes,
        arrows=arrows,
        left_out=len(pairs) - len(arrows),
        view_box=f"{-half_width} {-half_height} {2 * half_width} {2 * half_height}",
        description="The Hx web. " + "".join(f"{arrow.description}. " for arrow in arrows),
    )


def _has_hx(character: Character, other: Character) -> bool:
    return other.id in character.hx and character.can_know(other)


def _strongest(pairs: list[tuple[Node, Node]]) -> list[tuple[Node, Node]]:
    if len(pairs) <= MOST_ARROWS:
        return pairs
    return nlargest(MOST_ARROWS, pairs, key=lambda pair: abs(pair[0].character.hx[pair[1].character.id]))


def _on_a_ring(characters: list[Character], radius: float) -> list[Node]:
    nodes = []
    for index, character in enumerate(characters):
        angle = 2 * math.pi * (index + 0.5) / len(characters)
        nodes.append(Node(character, radius * complex(math.sin(angle), -math.cos(angle))))
    return nodes


def _arrow(start: Node, end: Node) -> Arrow:
    line = end.centre - start.centre
    along = line / abs(line)
    # Each bends to its own right, so that the two directions never overlap.
    aside = along * 1j
    tail = start.centre + along * NODE_RADIUS + aside * ARROW_OFFSET
    head = end.centre - along * (NODE_RADIUS + ARROWHEAD_GAP) + aside * ARROW_OFFSET
    bend = (tail + head) / 2 + aside * ARROW_BEND
    # The point 30% of the way along the curve.
    label = 0.49 * tail + 0.42 * bend + 0.09 * head
    hx = start.character.hx[end.character.id]
    return Arrow(
        path=f"M{_coordinates(tail)}Q{_coordinates(bend)} {_coordinates(head)}",
        label_x=round(label.real),
        label_y=round(label.imag),
        hx=hx,
        description=f"{start.character.title} has Hx {signed(hx)} with {end.character.title}",
    )


def _coordinates(point: complex) -> str:
    return f"{point.real:.0f} {point.imag:.0f}"
