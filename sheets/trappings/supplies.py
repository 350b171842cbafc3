"""A kit's named supplies. Its stock is their sum, plus any stock that has no name."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from moves.rules import schema
from sheets.models import Trapping

STOCK = "stock"
MOST_SUPPLIES = 60


@dataclass(frozen=True)
class Supply:
    key: str
    name: str
    count: int


def can_list_supplies(design: schema.Trapping) -> bool:
    return STOCK in design.counters


def supplies_of(kit: Trapping) -> list[Supply]:
    """In the order that they were added. Keys count up, since PostgreSQL keeps no order of its own."""
    keys = sorted(kit.supply_counts, key=lambda key: (len(key), key))
    return [Supply(key, kit.supplies.get(key, ""), kit.supply_counts[key]) for key in keys]


def fields_for(kit: Trapping, named: Iterable[tuple[str, int]], unnamed: int = 0) -> dict[str, Any]:
    """The values of a kit's fields when it holds exactly these names and counts, and this much other stock."""
    by_key = {str(place): supply for place, supply in enumerate(named, start=1)}
    counts = {key: count for key, (_, count) in by_key.items()}
    return {
        "supplies": {key: name for key, (name, _) in by_key.items()},
        "supply_counts": counts,
        "counters": {**kit.counters, STOCK: sum(counts.values()) + unnamed},
    }
