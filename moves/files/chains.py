"""Stops effects that would set each other off without end."""

from collections.abc import Iterator

from moves.files.layout import Custom
from moves.files.links import parts
from moves.files.places import Place, quoted
from moves.rules.schema import Edition, Move, effects
from moves.rules.schema.base import Content

MOST_FREE_HITS = 10
MOST_GAINED = 30


def check_chains(content: Custom, rules: Edition, place: Place) -> None:
    """`rules` already has `content` in it."""
    if len(list(_led_to(content, rules))) > MOST_GAINED:
        raise place.refuse(f"it sets off a chain of more than {MOST_GAINED} moves and trappings gained.")
    hits = [(path, part) for path, part in parts(content) if isinstance(part, effects.FreeHit)]
    if len(hits) > MOST_FREE_HITS:
        raise place.refuse(f"it has {len(hits)} free hits, and the most is {MOST_FREE_HITS}.")
    for path, hit in hits:
        move = rules.moves[hit.move]
        if move.steps_in or move.handler == "war":
            raise place.at(*path).refuse(f"{quoted(move.name)} needs more said first, so it can’t be a free hit.")
        if _gives_free_hit(move, rules):
            raise place.at(*path).refuse(f"{quoted(move.name)} can itself lead to a free hit, which might never end.")
    if isinstance(content, Move) and _gives_free_hit(content, rules):
        for other in rules.moves.values():
            if any(isinstance(part, effects.FreeHit) and part.move == content.key for _, part in parts(other)):
                raise place.refuse(f"{quoted(other.name)} gives a free hit on it, so it can’t lead to one itself.")


def _gives_free_hit(move: Move, rules: Edition) -> bool:
    return any(isinstance(part, effects.FreeHit) for each in (move, *_led_to(move, rules)) for _, part in parts(each))


def _led_to(content: Content, rules: Edition) -> Iterator[Content]:
    """The moves and trappings that it gives, those that they give, and so on."""
    seen, queue = set(), [content]
    for each in queue:
        for _, part in parts(each):
            if isinstance(part, effects.GainMove | effects.GainTrapping) and (part.kind, part.key) not in seen:
                seen.add((part.kind, part.key))
                if gained := (rules.moves if part.kind == "move" else rules.trappings).get(part.key):
                    queue.append(gained)
                    yield gained
