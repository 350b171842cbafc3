"""Applies a card's result and takes it back, so that nothing is given twice. Nothing here logs."""

from collections.abc import Sequence

from pydantic import TypeAdapter

from campaigns.events.changes import Change
from campaigns.events.reversal import try_to_reverse
from moves.rules.handlers import is_payment
from moves.rules.schema import Effect, effects
from sheets.effects.applying import EffectContext, apply_all
from sheets.effects.records import Applied
from sheets.models import Roll
from sheets.rolls import limits

EFFECT: TypeAdapter[Effect] = TypeAdapter(Effect)
ALREADY_PAID = "This session’s barter has already been paid. There is more once the MC starts a new session"


def effect_context_of(change: Change, roll: Roll) -> EffectContext:
    # Dice can't be taken back, but a move with no roll can simply be refused if its cost can't be paid.
    has_no_roll = not roll.dice and not roll.band
    return EffectContext(change, roll.character_id or "", roll.target_id, roll, strict=has_no_roll)


def _applied_by(roll: Roll) -> list[Applied]:
    """Format 1 didn't store each entry's effect, but kept them in the result's order."""
    applied = roll.applied
    listed = [effect for effect in roll.result.effects if roll.target_id or getattr(effect, "who", "") != "target"]
    if any("effect" in each for each in applied) or len(applied) != len(listed):
        return applied
    return [
        Applied(note=each["note"], diffs=each["diffs"], effect=effect.stored())
        for each, effect in zip(applied, listed, strict=True)
    ]


def effect_of(applied: Applied) -> Effect | None:
    return EFFECT.validate_python(applied["effect"]) if "effect" in applied else None


def take_back(change: Change, roll: Roll) -> list[Applied]:
    """Returns what has since been used or changed, and so stays."""
    used: list[Applied] = []
    for each in reversed(_applied_by(roll)):
        made_a_card = isinstance(effect_of(each), effects.FreeHit)
        if made_a_card or not try_to_reverse(change, each["diffs"]):
            used.insert(0, each)
    return used


def apply(change: Change, roll: Roll, used: Sequence[Applied]) -> None:
    """What is `used` counts towards the result if that gives the same. If not, the card warns of it."""
    due = list(roll.result.effects)
    warnings = list(roll.warnings)
    for each in used:
        if each.get("unpicked"):
            continue  # `unpicked_options` sees to these
        warnings = [warning for warning in warnings if warning != each["note"]]
        effect = effect_of(each)
        if effect and effect in due:
            due.remove(effect)
        elif each["note"]:
            warnings.append(each["note"])

    withheld = []
    if roll.move.handler == "surplus" and any(map(is_payment, due)) and _is_paid_by_another_card(roll):
        due = [effect for effect in due if not is_payment(effect)]
        withheld.append(Applied(note=ALREADY_PAID, diffs=[]))
    applied = apply_all(due, effect_context_of(change, roll))
    change.update(roll, applied=[*used, *applied, *withheld], warnings=warnings)


def _is_paid_by_another_card(roll: Roll) -> bool:
    for card in limits.cards_sharing_a_limit(roll, roll.move):
        if card.event.undone_by:
            continue
        if any(is_payment(effect_of(each)) and each["diffs"] for each in _applied_by(card)):
            return True
    return False
