from collections.abc import Collection, Mapping
from dataclasses import dataclass

from moves.rules.schema import Edition
from moves.rules.words import stat_name

MARKS_FOR_XP = 4


@dataclass(frozen=True)
class MarkResult:
    marks: Mapping[str, int]
    xp: int = 0
    note: str = ""


def mark_roll(edition: Edition, stat: str, marks: Mapping[str, int], highlights: Collection[str]) -> MarkResult:
    """What rolling a stat earns, hit or miss. Only the edition's stats earn anything."""
    if stat not in edition.stats:
        return MarkResult(marks)
    if edition.experience == "highlights":
        if stat in highlights:
            return MarkResult(marks, xp=1, note=f"{stat_name(stat)} is highlighted: +1 XP")
        return MarkResult(marks)
    count = marks.get(stat, 0) + 1
    if count >= MARKS_FOR_XP:
        return MarkResult({**marks, stat: 0}, xp=1, note=f"fourth {stat_name(stat)} mark: +1 XP")
    return MarkResult({**marks, stat: count})


def fill_track(xp: int, cost: int) -> tuple[int, int]:
    """Each full track becomes an improvement owed. Returns how many, and the XP left."""
    return divmod(max(xp, 0), cost)
