"""Reads numbers and stat lines in the ways that people write them."""

import re
from collections.abc import Sequence
from typing import Any, get_args

from moves.files.places import Place, folded, quoted, suggestion
from moves.rules.schema.base import Stat
from moves.rules.words import listed, stat_name

STATS: tuple[str, ...] = get_args(Stat)
SIGNS = str.maketrans("−–—‐‑＋", "-----+")
# Printed playbooks write a zero as "=0".
NUMBER = r"(?:[-+=] ?)?[0-9]{1,9}"
NAMED = re.compile(rf"([^\W\d]{{1,20}}) ?[:=]? ?({NUMBER})")
BETWEEN = r"[ ,;/|]"


def shown(value: Any) -> str:
    if isinstance(value, str):
        return quoted(value)
    if isinstance(value, bool | float):
        return str(value).lower()
    return {int: "a number", list: "a list", dict: "a table"}.get(type(value), "a date or time")


def _plain(text: str) -> str:
    return " ".join(text.translate(SIGNS).split())


def whole_number(value: Any) -> int | None:
    if isinstance(value, str) and re.fullmatch(NUMBER, _plain(value)):
        return int(_plain(value).replace(" ", "").lstrip("="))
    return value if type(value) is int else None


def number(value: Any, place: Place) -> int:
    if (found := whole_number(value)) is None:
        raise place.refuse(f"this must be a whole number, such as 2 or -1, not {shown(value)}.")
    return found


def other_stat(stat: str, stats: Sequence[str]) -> str:
    return f"{stat_name(stat)} is a stat of the other edition. This table has {listed(map(stat_name, stats))}."


def five_numbers(value: Any, place: Place) -> list[int]:
    if isinstance(value, str) and not re.search(r"[^\W\d]", value):
        value = [part for part in re.split(BETWEEN, re.sub(r"([-+=]) ", r"\1", _plain(value))) if part]
    if not isinstance(value, list):
        raise place.refuse(f"this must be five numbers, such as [1, 0, -1, 2, 1], not {shown(value)}.")
    if len(value) != 5:
        raise place.refuse(f"this needs five numbers, and has {len(value)}.")
    return [number(each, place) for each in value]


def stat_line(value: Any, place: Place, stats: Sequence[str], unordered: str) -> list[int]:
    """In the order of `stats`. `unordered` is the reason, if there is one, why bare numbers can't be trusted."""
    if isinstance(value, dict):
        pairs = list(value.items())
    elif isinstance(value, str) and re.search(r"[^\W\d]", value):
        pairs = NAMED.findall(_plain(value))
        if re.sub(BETWEEN, "", NAMED.sub("", _plain(value))):
            raise place.refuse(f"{quoted(value)} can’t be read. Put each stat before its number: “Cool +1, Hard -1”.")
    else:
        line = five_numbers(value, place)
        if unordered:
            raise place.refuse(unordered)
        return line
    values: dict[str, int] = {}
    for name, amount in pairs:
        stat = folded(name)
        if stat in STATS and stat not in stats:
            raise place.refuse(other_stat(stat, stats))
        if stat not in stats:
            raise place.refuse(f"{quoted(name)} is not a stat.{suggestion(name, stats)}")
        if stat in values:
            raise place.refuse(f"{stat_name(stat)} is given twice.")
        values[stat] = number(amount, place.at(stat))
    if missing := [stat_name(stat) for stat in stats if stat not in values]:
        raise place.refuse(f"this has no number for {listed(missing)}.")
    return [values[stat] for stat in stats]
