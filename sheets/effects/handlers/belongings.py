"""Effects on gear, trappings and how a character gets by."""

from campaigns.events.changes import Change
from moves.rules.schema import effects
from moves.rules.words import signed
from sheets.characters.kept_words import move_to_notes
from sheets.effects.applying import EffectContext, apply
from sheets.gear import actions as gear_actions
from sheets.models import Character, Roll, Trapping
from sheets.trappings import supplies


@apply.register
def restock(effect: effects.Restock, character: Character, context: EffectContext) -> str:
    amount = min(effect.amount, _stock_spent(context.roll)) if effect.refund else effect.amount
    kit = supplies.kit_to_restock(character) if amount > 0 else supplies.kit_to_spend_from(character)
    if kit is None:
        return context.does_nothing(f"{character.title} has no kit")
    if effect.refund and not amount:
        return context.does_nothing("No stock was spent, so none comes back")
    was = kit.counters[supplies.STOCK]
    if context.strict and 0 < was < -amount:
        return context.does_nothing(f"That takes {-amount} stock, and {kit.title} has {was}")
    stock = max(was + min(amount, supplies.room_in(kit)), 0)
    if stock == was:
        state = "full" if amount > 0 else "empty"
        return context.does_nothing(f"{kit.title} is already {state}")
    used = supplies.set_stock(context.change, kit, stock)
    return ". ".join(filter(None, [used, f"{kit.title} now has {stock} stock"]))


def _stock_spent(roll: Roll | None) -> int:
    if roll is None or roll.stat != "spent" or roll.move.spends != "stock":
        return 0
    return roll.all_modifiers[0].amount


@apply.register
def gain_gear(effect: effects.GainGear, character: Character, context: EffectContext) -> str:
    gear = effect.item or context.change.table.rules.gear[effect.key]
    item = gear_actions.equip(context.change, character, gear, effect.count, original=bool(context.step))
    return f"Gains {item.title}" if effect.who == "self" else f"{character.title} gains {item.title}"


@apply.register
def gain_trapping(effect: effects.GainTrapping, character: Character, context: EffectContext) -> str:
    design = context.change.table.rules.trappings[effect.key]
    trapping = gear_actions.establish(context.change, character, design)
    return f"Gains {trapping.title}"


@apply.register
def allow_more_features(effect: effects.MoreFeatures, character: Character, context: EffectContext) -> str:
    for trapping in character.trappings.all():
        if trapping.plan.kind != effect.trapping:
            continue
        for group in trapping.plan.groups:
            if group.key != effect.group:
                continue
            if trapping.built.most(group) + effect.amount < 0:
                return context.does_nothing(f"{trapping.title} has nothing left to drop under “{group.name}”")
            _make_room(context.change, trapping, effect)
            verb = "pick" if effect.amount > 0 else "drop"
            return f"{trapping.title}, {group.name}: {verb} {abs(effect.amount)}"
    return context.does_nothing(f"That needs a trapping that {character.title} doesn’t have: {effect.trapping}")


def _make_room(change: Change, trapping: Trapping, effect: effects.MoreFeatures) -> None:
    extra = dict(trapping.extra)
    extra[effect.group] = extra.get(effect.group, 0) + effect.amount
    by_hand = dict(trapping.by_hand)
    for name, amount in effect.numbers.items():
        by_hand[name] = by_hand.get(name, 0) + amount
    change.update(trapping, extra=extra, by_hand=by_hand)


@apply.register
def choose_scavenge(effect: effects.Scavenge, character: Character, context: EffectContext) -> str:
    playbooks = character.table.rules.playbooks.values()
    printed = {way.text for playbook in playbooks for way in playbook.scavenge}
    is_in_own_words = character.scavenge not in printed and character.scavenge != effect.text
    if is_in_own_words:
        move_to_notes(context.change, character.id, "a scavenge choice", [("Got by:", character.scavenge)])
    context.change.update(character, scavenge=effect.text, barter=effect.barter)
    return f"Barter is now {signed(effect.barter)}"
