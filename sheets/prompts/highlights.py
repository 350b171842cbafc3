"""Asking for a character's two highlighted stats."""

from collections.abc import Iterator

from sheets.models import Character, Prompt
from sheets.prompts.queries import others_in_play


def questions_for(character: Character) -> Iterator[Prompt]:
    """One stat is for the player of whoever the character knows best, and the other is for the MC."""
    others = others_in_play(character)
    highest = max((character.hx_with(other.id) for other in others), default=0)
    best = [other for other in others if character.hx_with(other.id) == highest]
    if len(best) > 1:
        yield Prompt(kind=Prompt.Kind.TIE, answerer=character, among=[other.id for other in best])
    yield Prompt(kind=Prompt.Kind.HIGHLIGHT, answerer=best[0] if len(best) == 1 else None)
    yield Prompt(kind=Prompt.Kind.HIGHLIGHT)
