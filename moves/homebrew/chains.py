"""Stops effects that would set each other off without end."""

from collections.abc import Iterator

from moves.homebrew.layout import CustomEntry, section_of
from moves.homebrew.places import Place, quoted
from moves.rules.indexes import once_for_each_edition
from moves.rules.links import FieldPath, nested_content
from moves.rules.schema import Edition, Move, effects

MOST_FREE_HITS = 10
MOST_GAINED = 30


def check_chains(entry: CustomEntry, rules: Edition, place: Place) -> None:
    """`rules` already has `entry` in it."""
    if len(_gained_through(entry, rules)) > MOST_GAINED:
        raise place.refuse(f"it sets off a chain of more than {MOST_GAINED} moves and trappings gained.")

    free_hits = _free_hits(entry)
    if len(free_hits) > MOST_FREE_HITS:
        raise place.refuse(f"it has {len(free_hits)} free hits, and the most is {MOST_FREE_HITS}.")
    for path, free_hit in free_hits.items():
        move = rules.moves[free_hit.move]
        if move.steps_in or move.vehicles or move.handler in ("war", "lifestyle"):
            raise place.at(*path).refuse(f"{quoted(move.name)} needs more said first, so it can’t be a free hit.")
        if _leads_to_free_hit(move, rules):
            raise place.at(*path).refuse(f"{quoted(move.name)} can itself lead to a free hit, which might never end.")

    if isinstance(entry, Move) and _leads_to_free_hit(entry, rules):
        giver = _givers_of_free_hits(rules).get(entry.key)
        if giver:
            raise place.refuse(f"{quoted(giver.name)} gives a free hit on it, so it can’t lead to one itself.")


@once_for_each_edition
def _givers_of_free_hits(rules: Edition) -> dict[str, Move]:
    """By a move's key, the first move that gives a free hit on it."""
    givers: dict[str, Move] = {}
    for move in rules.moves.values():
        for free_hit in _free_hits(move).values():
            givers.setdefault(free_hit.move, move)
    return givers


def _free_hits(entry: CustomEntry) -> dict[FieldPath, effects.FreeHit]:
    return {path: content for path, content in nested_content(entry) if isinstance(content, effects.FreeHit)}


def _leads_to_free_hit(move: Move, rules: Edition) -> bool:
    return any(_free_hits(entry) for entry in (move, *_gained_through(move, rules)))


def _gained_through(entry: CustomEntry, rules: Edition) -> list[CustomEntry]:
    """The moves and trappings that it gives, those that they give, and so on."""
    gained: dict[tuple[str, str], CustomEntry] = {}
    to_visit = [entry]
    while to_visit:
        for given in _gained_directly(to_visit.pop(), rules):
            identity = (section_of(given), given.key)
            if identity not in gained:
                gained[identity] = given
                to_visit.append(given)
    return list(gained.values())


def _gained_directly(entry: CustomEntry, rules: Edition) -> Iterator[CustomEntry]:
    for _, content in nested_content(entry):
        if isinstance(content, effects.GainMove) and content.key in rules.moves:
            yield rules.moves[content.key]
        elif isinstance(content, effects.GainTrapping) and content.key in rules.trappings:
            yield rules.trappings[content.key]
