"""A stat line as it is typed in the playbook editor."""

import re
from collections.abc import Sequence

from moves.homebrew.limits import RANGES
from moves.homebrew.values import with_plain_signs
from moves.rules.errors import Refused
from moves.rules.schema import Edition
from moves.rules.words import signed, spelt

STAT = re.compile(r"[+=-]?[0-9]")


def write_stat_line(line: Sequence[int]) -> str:
    return " ".join(map(signed, line))


def read_stat_line(line: str, rules: Edition) -> list[int]:
    lowest, highest = RANGES["stat_lines"]
    words = with_plain_signs(line).replace(",", " ").split()
    if len(words) == len(rules.stats) and all(STAT.fullmatch(word) for word in words):
        numbers = [int(word.removeprefix("=")) for word in words]
        if all(lowest <= number <= highest for number in numbers):
            return numbers
    count = spelt(len(rules.stats))
    raise Refused(f"A stat line is {count} numbers from {signed(lowest)} to {signed(highest)}, and “{line}” isn’t.")
