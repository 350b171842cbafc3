"""What is worked out from all of an edition's entries. A table may add hundreds, so it is worked out only once."""

import weakref
from collections.abc import Callable, Collection, Hashable, Mapping
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar

from moves.rules.schema import Edition, Move

P = ParamSpec("P")
T = TypeVar("T")


def once_for_each_edition(work: Callable[Concatenate[Edition, P], T]) -> Callable[Concatenate[Edition, P], T]:
    """Keeps each result for as long as its edition lives, so none may be changed, or refer to the edition.

    They are kept beside the edition, since `model_copy` would carry a cached property over to different rules.
    """
    by_edition: dict[int, dict[Hashable, T]] = {}

    @wraps(work)
    def kept(edition: Edition, /, *args: P.args, **options: P.kwargs) -> T:
        results = by_edition.get(id(edition))
        if results is None:
            results = by_edition.setdefault(id(edition), {})
            weakref.finalize(edition, by_edition.pop, id(edition), None)
        key = (args, *options.items())
        if key not in results:
            results[key] = work(edition, *args, **options)
        return results[key]

    return kept


@once_for_each_edition
def common_moves(edition: Edition, kinds: tuple[str, ...]) -> Mapping[str, Move]:
    """By key, those that everyone has while these kinds are in play."""
    return {
        key: move
        for key, move in edition.moves.items()
        if move.kind in kinds and move.kind != "special" and not move.shelved
    }


@once_for_each_edition
def _places_of_moves(edition: Edition) -> Mapping[str, int]:
    return {key: place for place, key in enumerate(edition.moves)}


def in_order(edition: Edition, move_keys: Collection[str]) -> list[str]:
    """As the edition lists them, without any that it lacks."""
    places = _places_of_moves(edition)
    return sorted((key for key in move_keys if key in places), key=places.__getitem__)


@once_for_each_edition
def printed_moves(edition: Edition) -> tuple[Move, ...]:
    return tuple(move for move in edition.moves.values() if not move.is_custom)
