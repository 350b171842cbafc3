"""What one character gives to another's fight."""

from dataclasses import replace

from campaigns.events.changes import Change
from moves.rules.errors import Refused
from moves.rules.schema import effects
from moves.rules.words import possessive, with_names
from sheets.effects.applying import EffectContext, apply
from sheets.models import Bonus, Character, Roll
from sheets.rolls.actions import rolling, settling
from sheets.rolls.open_cards import card_open_to


@apply.register
def give_aid(effect: effects.Aid, character: Character, context: EffectContext) -> str:
    change = context.change
    card = _card_named(effect, character, context)
    bonus = _as_bonus(effect, character, context)
    if bonus.ongoing:
        for renewed in character.bonuses.filter(ongoing=True, label=bonus.label):
            change.delete(renewed)
    change.create(bonus)
    if card:
        _put_on(change, card, bonus)
        return f"{character.title} gets {effect.gist} on {card.move.name}"
    if effect.spares < 0:
        return f"{character.title} faces {bonus}"
    return f"{character.title} gets {effect.in_words(change.table.rules)}"


def _card_named(effect: effects.Aid, character: Character, context: EffectContext) -> Roll | None:
    if not context.onto_card_id or effect.spares:
        return None
    card = card_open_to(effect, character)
    if card is None or card.id != context.onto_card_id:
        raise Refused(f"It is too late for that card of {possessive(character.title)}. Close this, and pick again.")
    return card


def _as_bonus(effect: effects.Aid, character: Character, context: EffectContext) -> Bonus:
    giver = context.other_than(effect.who)
    bonus = Bonus(
        character=character,
        amount=effect.amount,
        label=with_names(effect.label, other=giver.title if giver else "an ally"),
        situational=True,
        move=context.roll.move.key if context.roll else "",
        this_session=True,
    )
    if effect.amount:
        bonus.ongoing = True
        bonus.switched_on = False
        # Given again, it counts once on a card that already has it.
        bonus.once = f"{bonus.move} {giver.id if giver else ''}"
    else:
        bonus.aid = effect.stored()
    return bonus


def _put_on(change: Change, card: Roll, bonus: Bonus) -> None:
    modifier = replace(rolling.as_modifier(change, bonus), on=True)
    if not bonus.ongoing:
        rolling.spend_forward(change, card, bonus)
    # An ongoing that this renews is gone from the sheet, so its switch would do nothing.
    kept = [each for each in card.all_modifiers if not (modifier.once and each.once == modifier.once)]
    settling.amend(change, card, [*kept, modifier])
