"""Reads stats: one by its name, or a playbook's whole line, as bare numbers or with their names."""

import re
from collections.abc import Iterable, Sequence
from itertools import cycle, islice
from typing import Any

from moves import rulebook
from moves.homebrew.places import Place, folded, quoted, suggestion
from moves.homebrew.values import NUMBER, describe, read_number, with_plain_signs
from moves.rules.words import listed, spelt, stat_name

LETTER = r"[^\W\d]"
SEPARATOR = r"[ ,;/|]"
NAME_AND_NUMBER = re.compile(rf"({LETTER}{{1,20}}) ?[:=]? ?({NUMBER})")
EXAMPLE_NUMBERS = (1, 0, -1, 2)


def is_another_editions(stat: str, stats: Sequence[str]) -> bool:
    return stat not in stats and any(stat in edition.stats for edition in rulebook.editions())


def why_not_a_stat(stat: str, stats: Sequence[str]) -> str:
    whose = "a stat of another edition" if is_another_editions(stat, stats) else "not a stat"
    return f"{stat_name(stat)} is {whose}. This table has {listed(map(stat_name, stats))}."


def read_numbers(value: Any, place: Place, stats: Sequence[str]) -> tuple[int, ...]:
    """One for each stat."""
    numbers = _as_list(value, place, stats)
    if len(numbers) != len(stats):
        raise place.refuse(f"this needs {spelt(len(stats))} numbers, and has {len(numbers)}.")
    return tuple(read_number(each, place) for each in numbers)


def _as_list(value: Any, place: Place, stats: Sequence[str]) -> list[Any]:
    if isinstance(value, str) and not re.search(LETTER, value):
        return _split_numbers(value)
    if isinstance(value, list):
        return value
    example = list(islice(cycle(EXAMPLE_NUMBERS), len(stats)))
    raise place.refuse(f"this must be {spelt(len(stats))} numbers, such as {example}, not {describe(value)}.")


def read_stat_line(value: Any, place: Place, stats: Sequence[str], order_problem: str) -> tuple[int, ...]:
    """In the order of `stats`. `order_problem` is the reason, if there is one, why bare numbers can't be trusted."""
    if isinstance(value, dict):
        return _in_order(value.items(), stats, place)
    if isinstance(value, str) and re.search(LETTER, value):
        return _in_order(_split_named_numbers(value, place, stats), stats, place)
    numbers = read_numbers(value, place, stats)
    if order_problem:
        raise place.refuse(order_problem)
    return numbers


def _split_numbers(typed: str) -> list[str]:
    # A space after a sign separates nothing.
    text = re.sub(r"([-+=]) ", r"\1", with_plain_signs(typed))
    return [number for number in re.split(SEPARATOR, text) if number]


def _split_named_numbers(typed: str, place: Place, stats: Sequence[str]) -> list[tuple[str, str]]:
    text = with_plain_signs(typed)
    left_over = re.sub(SEPARATOR, "", NAME_AND_NUMBER.sub("", text))
    if left_over:
        example = f"{stat_name(stats[0])} +1, {stat_name(stats[1])} -1"
        raise place.refuse(f"{quoted(typed)} can’t be read. Put each stat before its number: {quoted(example)}.")
    return NAME_AND_NUMBER.findall(text)


def _in_order(named_numbers: Iterable[tuple[str, Any]], stats: Sequence[str], place: Place) -> tuple[int, ...]:
    numbers: dict[str, int] = {}
    for name, value in named_numbers:
        stat = folded(name)
        if is_another_editions(stat, stats):
            raise place.refuse(why_not_a_stat(stat, stats))
        if stat not in stats:
            raise place.refuse(f"{quoted(name)} is not a stat.{suggestion(name, stats)}")
        if stat in numbers:
            raise place.refuse(f"{stat_name(stat)} is given twice.")
        numbers[stat] = read_number(value, place.at(stat))
    if missing := [stat_name(stat) for stat in stats if stat not in numbers]:
        raise place.refuse(f"this has no number for {listed(missing)}.")
    return tuple(numbers[stat] for stat in stats)
