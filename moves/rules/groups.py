"""Sorts moves into the edition's groups, wherever they are listed."""

from collections.abc import Iterable
from dataclasses import dataclass

from moves.rules.schema import Edition, Move


@dataclass(frozen=True)
class GroupedMoves:
    key: str
    name: str
    text: str
    moves: list[Move]


def group_name(rules: Edition, move: Move) -> str:
    """Empty if it has no group here, as with a move that came from another edition."""
    group = rules.move_groups.get(move.group)
    return group.name if group else ""


def ungrouped(rules: Edition, moves: Iterable[Move]) -> list[Move]:
    return [move for move in moves if move.group not in rules.move_groups]


def in_groups(rules: Edition, moves: Iterable[Move]) -> list[GroupedMoves]:
    """In the edition's order, without the groups that have none of these moves."""
    members: dict[str, list[Move]] = {}
    for move in moves:
        members.setdefault(move.group, []).append(move)
    in_order = sorted(rules.move_groups.items(), key=lambda item: item[1].order)
    return [GroupedMoves(key, group.name, group.text, members[key]) for key, group in in_order if key in members]
