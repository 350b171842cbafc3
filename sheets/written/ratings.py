"""Makes armor, Ψ and Barter come to a given total, whatever the sheet's moves, gear and trappings add."""

from collections.abc import Iterable
from dataclasses import replace

from campaigns.events.changes import Change
from moves.rules.schema import Effect, effects, standing
from moves.rules.sheet import STAT_CAP, Sheet
from sheets.models import Character


def fields_for_total(character: Character, rating: str, total: int, *, as_worn: bool) -> dict[str, int]:
    """The values of the character's fields that give this total.

    With `as_worn`, armor that nothing listed explains is taken to be worn, and so won't add to armor listed later.
    """
    if rating == "armor":
        return _armor_fields(character, total, as_worn=as_worn)
    if rating == "psi" and total > STAT_CAP:
        # Effects add nothing past the cap.
        return {"psi": total}
    added = sum(effect.amount for _, effect in character.sheet.effects(standing.Rating) if effect.rating == rating)
    base = total - added
    # At the cap, some of what is added is wasted, and was never taken from the character's own.
    is_at_the_cap = rating == "psi" and total == STAT_CAP
    return {rating: max(base, 0) if is_at_the_cap else base}


def _armor_fields(character: Character, total: int, *, as_worn: bool) -> dict[str, int]:
    sheet = replace(character.sheet, base={})
    worn = best_worn(sheet)
    missing = total - sum(amount for _, amount in sheet.armor_parts())
    if missing > 0 and (character.unlisted_armor or (as_worn and not worn)):
        return {"armor": 0, "unlisted_armor": worn + missing}
    return {"armor": missing, "unlisted_armor": 0}


def best_worn(sheet: Sheet) -> int:
    """The best armor that the sheet lists as worn."""
    from_moves = [effect.amount for _, effect in sheet.effects(standing.Armor) if effect.worn and not effect.when]
    return max([0, *from_moves, *(gear.armor for gear in sheet.gear.values())])


def stow_armor_above(change: Change, character: Character, total: int) -> None:
    """Armor that is better than the written total can't be what they are wearing."""
    for item in character.items.filter(armor__gt=total, stowed=False):
        # Stowing a weapon, or a thing with powers, would take away more than its armor.
        if not item.harm_type and not any(item.powers.values()):
            change.update(item, stowed=True)


def gained_once(rating: str, had: Iterable[Effect]) -> int:
    """What these effects added for good, for a sheet that gives no total."""
    added = sum(effect.amount for effect in had if isinstance(effect, effects.ChangeNumber) and effect.stat == rating)
    return min(added, STAT_CAP) if rating == "psi" else added
