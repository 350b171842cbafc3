"""Which picks stay when a card's result changes."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from moves.rules.schema import Choice, Move, Option, Result


@dataclass(frozen=True)
class EarlierPick:
    """A pick made under an earlier result."""

    # None for hold that is spent on no list.
    option: Option | None
    is_question: bool
    from_hold: bool
    # The choice that it answered, unless that was under a result before the last.
    choice: Choice | None
    # The app ticked it, since there was nothing to choose.
    foregone: bool = False


class PickPosition(NamedTuple):
    """Where a pick is in a result: the index of its choice, and its place in that choice's list."""

    choice: int
    place: int | None


def positions_for(
    picks: Sequence[EarlierPick], move: Move, result: Result, allowed: Sequence[int]
) -> list[PickPosition | None]:
    """For each pick, its position in the new result, or None if it has none. The earliest are served first."""
    positions: list[PickPosition | None] = []
    for pick in picks:
        taken = [position for position in positions if position]
        candidates = (
            _position_in(index, choice, move.lists.get(choice.of, ()), allowed[index], pick, taken)
            for index, choice in enumerate(result.choices)
        )
        positions.append(next((position for position in candidates if position), None))
    return positions


def _position_in(
    index: int, choice: Choice, offered: Sequence[Option], count: int, pick: EarlierPick, taken: Sequence[PickPosition]
) -> PickPosition | None:
    # A question is the same question, whether it was asked outright or paid for with hold.
    is_same_sort = choice.is_question == pick.is_question and (pick.is_question or choice.is_hold == pick.from_hold)
    is_same_chooser = pick.choice is None or pick.choice.by == choice.by
    has_room = len([position for position in taken if position.choice == index]) < count
    if not (is_same_sort and is_same_chooser and has_room):
        return None
    if pick.option is None:
        return None if offered else PickPosition(index, None)
    if pick.option not in offered or (pick.foregone and count < len(offered)):
        return None
    position = PickPosition(index, offered.index(pick.option))
    may_repeat = choice.repeats or choice.is_hold or pick.option.needs_words
    return position if may_repeat or position not in taken else None
