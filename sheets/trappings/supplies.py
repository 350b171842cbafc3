"""A kit's named supplies. Its stock is their sum, plus any stock that has no name."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from campaigns.events.changes import Change
from moves.rules import schema
from moves.rules.words import listed
from sheets.models import Character, Trapping

STOCK = "stock"
MOST_SUPPLIES = 60
MOST_OF_A_SUPPLY = 9999


@dataclass(frozen=True)
class Supply:
    key: str
    name: str
    count: int

    @property
    def title(self) -> str:
        return self.name.strip() or "Nameless supply"


def can_list_supplies(design: schema.Trapping) -> bool:
    return STOCK in design.counters


def _kits_of(character: Character) -> list[Trapping]:
    return [trapping for trapping in character.trappings.all() if STOCK in trapping.counters]


def kit_to_spend_from(character: Character) -> Trapping | None:
    """The one with the most stock."""
    return max(_kits_of(character), key=lambda kit: kit.counters[STOCK], default=None)


def kit_to_restock(character: Character) -> Trapping | None:
    """The first that has room, if any has."""
    with_room = [kit for kit in _kits_of(character) if room_in(kit)]
    return with_room[0] if with_room else kit_to_spend_from(character)


def room_in(kit: Trapping) -> int:
    """A stock that was set by hand can be above the kit's limit."""
    return max(kit.plan.counters[STOCK].most - kit.counters[STOCK], 0)


def supplies_of(kit: Trapping) -> list[Supply]:
    """In the order that they were added. Keys count up, since PostgreSQL keeps no order of its own."""
    keys = sorted(kit.supply_counts, key=lambda key: (len(key), key))
    return [Supply(key, kit.supplies.get(key, ""), kit.supply_counts[key]) for key in keys]


def unnamed_stock(kit: Trapping) -> int:
    """Below 0 only once an undo has taken back stock that had since been given a name."""
    return kit.counters.get(STOCK, 0) - sum(kit.supply_counts.values())


def in_words(kit: Trapping) -> str:
    """Such as "Rags ×3, Tape ×1". Empty if none has a name."""
    return ", ".join(f"{supply.title} ×{supply.count}" for supply in supplies_of(kit))


def set_stock(change: Change, kit: Trapping, stock: int) -> str:
    """Logs nothing. Returns a note of the named supplies that it used, if any.

    A gain has no name. A loss takes unnamed stock first and then whatever is most plentiful, so that the last of a
    kind goes last.
    """
    supplies = supplies_of(kit)
    counts = {supply.key: supply.count for supply in supplies}
    used: Counter[str] = Counter()
    for _ in range(sum(counts.values()) - stock):
        key = max(counts, key=lambda key: counts[key])
        counts[key] -= 1
        used[key] += 1
    change.update(kit, counters={**kit.counters, STOCK: stock}, supply_counts=counts)
    names = [f"{supply.title} ×{used[supply.key]}" for supply in supplies if used[supply.key]]
    return f"Uses {listed(names)}" if names else ""


def fields_for(kit: Trapping, named: Iterable[tuple[str, int]], unnamed: int = 0) -> dict[str, Any]:
    """The values of a kit's fields when it holds exactly these names and counts, and this much other stock."""
    by_key = {str(place): supply for place, supply in enumerate(named, start=1)}
    counts = {key: count for key, (_, count) in by_key.items()}
    return {
        "supplies": {key: name for key, (name, _) in by_key.items()},
        "supply_counts": counts,
        "counters": {**kit.counters, STOCK: sum(counts.values()) + unnamed},
    }
