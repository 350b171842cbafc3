"""A typed-in sheet's numbers already count what its player lists by hand just afterwards.

That lasts until the character first rolls, or a session starts or ends. What an improvement or a card gives, or another
character hands over, is new at any time, and never passes through here.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from campaigns.events.changes import Change
from moves.rules.words import number, stat_name
from sheets.models import Character
from sheets.written.ratings import best_worn


def is_being_listed(character: Character) -> bool:
    return bool(character.typed_in) and not character.rolls.exists()


@contextmanager
def counted_once(change: Change, character: Character) -> Iterator[list[str]]:
    """What the block lists raises no total past the typed one. Logs nothing, and fills the list with notes."""
    notes: list[str] = []
    if not is_being_listed(character):
        yield notes
        return
    before = character.sheet.ratings
    yield notes
    character.refresh_from_db()

    explained = set()
    if 0 < character.unlisted_armor <= best_worn(character.sheet):
        change.update(character, unlisted_armor=0)
        explained.add("armor")
    for rating, was in before.items():
        typed = character.typed_in.get(rating)
        if isinstance(typed, int) and _lower_to(change, character, rating, max(typed, was)):
            explained.add(rating)
    for rating, now in character.sheet.ratings.items():
        if rating in explained and now == before[rating]:
            notes.append(f"{stat_name(rating)} stays at {number(now)}: the number typed in already counts this")


def _lower_to(change: Change, character: Character, rating: str, most: int) -> bool:
    """Takes from the part of the total that nothing listed explains. Only Barter's can be less than none."""
    over = max(character.sheet.rating(rating) - most, 0)
    if rating == "barter":
        return change.update(character, barter=character.barter - over)
    lowered = {}
    for field in ("armor", "unlisted_armor") if rating == "armor" else (rating,):
        unexplained = getattr(character, field)
        taken = min(over, max(unexplained, 0))
        lowered[field] = unexplained - taken
        over -= taken
    return change.update(character, **lowered)
