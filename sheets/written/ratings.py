"""Makes armor, Ψ and Barter come to the written totals, whatever the sheet's moves, gear and trappings add."""

from collections.abc import Iterable
from dataclasses import replace

from campaigns.events.changes import Change
from moves.rules.schema import Effect, effects, standing
from moves.rules.sheet import STAT_CAP, Sheet
from sheets.models import Character


def set_total(change: Change, character: Character, rating: str, total: int) -> None:
    """Logs nothing."""
    if rating == "armor":
        _set_armor(change, character, total)
    elif rating == "psi" and total > STAT_CAP:
        # Effects add nothing past the cap.
        change.update(character, psi=total)
    else:
        added = sum(effect.amount for _, effect in character.sheet.effects(standing.Rating) if effect.rating == rating)
        base = total - added
        # At the cap, some of what is added is wasted, and was never taken from the character's own.
        is_at_the_cap = rating == "psi" and total == STAT_CAP
        change.update(character, **{rating: max(base, 0) if is_at_the_cap else base})


def _set_armor(change: Change, character: Character, total: int) -> None:
    sheet = replace(character.sheet, base={})
    missing = total - sum(amount for _, amount in sheet.armor_parts())
    if missing > 0 and not best_worn(sheet):
        change.update(character, armor=0, unlisted_armor=missing)
    else:
        change.update(character, armor=missing, unlisted_armor=0)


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
