"""A typed-in sheet's numbers already count what its player lists by hand just afterwards.

That lasts until the player says that the sheet is complete, the character first rolls or improves, or a session starts
or ends. What an improvement or a card gives, or another character hands over, never passes through here.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from campaigns.events.changes import Change
from moves.rules.schema import Effect, effects
from moves.rules.words import number, stat_name
from sheets.characters.events import SheetChanged
from sheets.characters.history import log_for_character
from sheets.models import Character
from sheets.written.ratings import best_worn


def is_being_listed(character: Character) -> bool:
    return bool(character.typed_in.get("is_new")) and not character.step and not character.rolls.exists()


def stop_listing(change: Change, character: Character) -> bool:
    """Logs nothing. `typed_in` isn't emptied, since it also says that the sheet has this session's highlights."""
    return is_being_listed(character) and change.update(character, typed_in={**character.typed_in, "is_new": False})


def finish_listing(change: Change, character: Character) -> None:
    if stop_listing(change, character):
        log_for_character(change, character, SheetChanged(), "has a complete sheet: what is added from now on counts")


def keys_on_sheet(character: Character) -> set[str]:
    # A piece of gear on a sheet has no key, so it is known by its name.
    names = {item.name.casefold() for item in character.items.all()}
    gear = {key for key, printed in character.table.rules.gear.items() if printed.name.casefold() in names}
    return gear | {trapping.plan.key for trapping in character.trappings.all()}


def not_yet_had(character: Character, gains: Iterable[Effect]) -> list[Effect]:
    """Of a feature's gains. While the sheet is being listed, that is only the things that aren't on it yet."""
    if not is_being_listed(character):
        return list(gains)
    had = keys_on_sheet(character)
    things = (effects.GainGear, effects.GainTrapping, effects.GainMove)
    return [effect for effect in gains if isinstance(effect, things) and effect.key not in had]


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
    for rating, was in before.items():
        typed = character.typed_in.get(rating)
        if isinstance(typed, int) and _lower_to(change, character, rating, max(typed, was)):
            explained.add(rating)
    # After the lowering, which may leave no more unlisted armor than is now listed.
    if 0 < character.unlisted_armor <= best_worn(character.sheet):
        change.update(character, unlisted_armor=0)
        explained.add("armor")
    for rating, now in character.sheet.ratings.items():
        if rating in explained and now == before[rating]:
            notes.append(
                f"{stat_name(rating)} stays at {number(now)}: the number typed in already counts this. "
                "If it’s newly gained, use Edit numbers"
            )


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
