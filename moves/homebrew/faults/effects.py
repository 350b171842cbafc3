"""What can make no sense in an effect that happens once."""

from moves.homebrew.faults.common import BLANK_TEXT, Faults
from moves.homebrew.places import quoted, suggestion
from moves.rules.schema import Edition, effects
from moves.rules.schema.kinds import EffectKind


def effect_faults(effect: EffectKind, rules: Edition) -> Faults:
    match effect:
        case effects.Choose():
            yield from _choose_faults(effect)
        case effects.Ally():
            yield from _ally_faults(effect, rules)
        case effects.MoreFeatures():
            yield from _more_features_faults(effect, rules)
        case effects.GainGear() if bool(effect.key) == bool(effect.item):
            yield (), "this needs either a “key” or an “item”, and not both."
        case effects.MakeTie() if not effect.label.strip():
            yield ("label",), BLANK_TEXT
        case effects.Countdown() if not (effect.to or effect.lasts):
            yield (), "this needs “to” or “lasts”."
        case effects.Amend() if effect.once and effect.once_each:
            yield ("once_each",), "“once” already covers this. Keep one."
        case effects.UseMidnightBox() if effect.box not in [option.mark for option in rules.midnight_options]:
            yield ("box",), f"this edition has no choice at 12:00 marked {quoted(effect.box)}."
        case effects.AskForGig() if rules.rolls_barter:
            yield ("kind",), "a gig pays barter, and in this edition Barter is a modifier."
        case effects.TurnKey():
            yield ("kind",), "“key” belongs to the built-in improvement that unlocks a gamechanger."
        case effects.McOffer() if not effect.effects:
            yield ("effects",), "an offer needs at least one effect."


def _choose_faults(choose: effects.Choose) -> Faults:
    if not (choose.of or choose.moves or choose.gear or choose.trappings or choose.options):
        yield (), "there is nothing to choose from. Give it moves, gear, trappings, options or “of”."
    if any(option.ally for option in choose.options):
        yield ("options",), "only an option on a move’s card can name an “ally”."
    if choose.least is not None and choose.least > choose.count:
        yield ("least",), "this can’t be more than its count."


def _ally_faults(ally: effects.Ally, rules: Edition) -> Faults:
    if rules.ally_type is None:
        yield ("kind",), "this edition has no kinds of ally."
    elif ally.role and ally.role not in rules.ally_type.kinds:
        yield ("role",), f"this must be one of {', '.join(map(quoted, rules.ally_type.kinds))}."


def _more_features_faults(effect: effects.MoreFeatures, rules: Edition) -> Faults:
    trappings = [trapping for trapping in rules.trappings.values() if trapping.kind == effect.trapping]
    keys = [group.key for trapping in trappings for group in trapping.groups]
    if effect.group not in keys:
        advice = suggestion(effect.group, keys)
        yield ("group",), f"no {effect.trapping} has a group {quoted(effect.group)}.{advice}"
