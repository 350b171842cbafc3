"""Effects that give or end forward, ongoing and hold."""

from campaigns.events.changes import Change
from moves.rules.schema import effects, standing
from sheets.bonuses import ongoing
from sheets.effects.applying import EffectContext, apply
from sheets.models import Bonus, Character, Hold


def _with_the_others_name(label: str, other: Character | None) -> str:
    return label.replace("{other}", other.title if other else "them")


@apply.register
def give_forward(effect: effects.Forward, character: Character, context: EffectContext) -> str:
    return _give_bonus(effect, character, context)


def _give_bonus(effect: effects.Forward, character: Character, context: EffectContext, once: str = "") -> str:
    move_key = context.roll.move.key if context.roll else ""
    amount = effect.amount
    boosted_by = ""
    for name, boost in character.sheet.effects(standing.Boost):
        if context.roll and context.roll.move.is_among(boost.moves):
            amount += boost.amount
            boosted_by += f" ({name})"
    bonus = Bonus(
        character=character,
        amount=amount,
        ongoing=effect.ongoing,
        label=_with_the_others_name(effect.label, context.other_than(effect.who)),
        situational=effect.situational,
        switched_on=not effect.situational,
        stat=effect.stat or "",
        in_place_of_stat=effect.in_place_of_stat,
        this_session=effect.this_session,
        move=move_key,
        once=once,
        subject=context.subject if effect.ongoing else "",
    )
    if bonus.ongoing and (bonus.label or bonus.subject):
        _drop_what_it_renews(context.change, character, bonus)
    context.change.create(bonus)
    return f"{character.title} takes {bonus}{boosted_by}"


def _drop_what_it_renews(change: Change, character: Character, bonus: Bonus) -> None:
    """Making the same move again renews its ongoing, and doesn't pile up another."""
    for old in character.bonuses.filter(ongoing=True, label=bonus.label):
        is_alike = bool(bonus.label) or old.move == bonus.move
        if is_alike and ongoing.is_same_subject(ongoing.subject_of(old), bonus.subject):
            change.delete(old)


@apply.register
def amend_a_roll(effect: effects.Amend, character: Character, context: EffectContext) -> str:
    """On a card, `settling` carries it over. Before there is one, it waits on the target's sheet as forward."""
    roll = context.roll
    if roll is None:
        return ""
    parent = roll.parent
    can_take_a_pick = parent is not None and (parent.declared or any(parent.allowed))
    if effect.picks and not can_take_a_pick:
        return "The extra pick counts only on a hit that has picks or questions"
    target = context.character("target")
    if parent or target is None or not effect.amount:
        return ""
    forward = effects.Forward(kind="forward", amount=effect.amount, label="from {other}", who="target")
    return _give_bonus(forward, target, context, once=effect.shared_key(roll.move.key, character.id))


@apply.register
def end_ongoing(effect: effects.Lapse, character: Character, context: EffectContext) -> str:
    if context.roll is None:
        return ""
    notes = []
    for bonus in ongoing.given_by(character, context.roll.move.key, context.subject):
        if bonus.ongoing:
            context.change.delete(bonus)
            notes.append(f"{character.title} loses {bonus}")
    return ". ".join(notes)


@apply.register
def give_hold(effect: effects.GiveHold, character: Character, context: EffectContext) -> str:
    label = _with_the_others_name(effect.label, context.other_than(effect.who))
    context.change.create(Hold(character=character, label=label, points=effect.amount))
    return f"{character.title} holds {effect.amount}: {label}"
