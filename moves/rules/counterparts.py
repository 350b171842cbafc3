"""What stands for a character's stats and moves in another edition."""

from collections.abc import Iterable, Mapping, Sequence

from moves.rules.schema import Edition, Move

# The kinds of move that a character learns, and so might take along.
LEARNED_KINDS = ("playbook", "standard", "advanced")


def stats_in(there: Edition, stats: Mapping[str, int]) -> dict[str, int]:
    """A stat that both editions have is kept. The rest pair off in order, and any left over start at 0."""
    spare = iter([value for stat, value in stats.items() if stat not in there.stats])
    return {stat: stats[stat] if stat in stats else next(spare, 0) for stat in there.stats}


def moves_in(there: Edition, moves: Iterable[Move], other_names: Mapping[str, Sequence[str]]) -> list[str]:
    """The keys of the moves with the same names, or failing that, of the nearest by `other_names`."""
    learnable = [move for move in there.moves.values() if move.kind in LEARNED_KINDS and _stands_alone(move)]
    by_name = {name.casefold(): move.key for move in learnable for name in other_names.get(move.key, ())}
    by_name |= {move.name.casefold(): move.key for move in learnable}
    names = [move.name.casefold() for move in moves if not move.is_custom]
    return [by_name[name] for name in names if name in by_name]


def _stands_alone(move: Move) -> bool:
    """Trappings don't travel, so a move that needs or gives one would arrive empty-handed."""
    needs_trapping = bool(move.trappings) or any(need.trappings for need in move.needs)
    return not needs_trapping and all(effect.kind == "change" for effect in move.gain)
