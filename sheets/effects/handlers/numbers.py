"""Effects on stats, ratings, XP and Hx."""

from moves.rules.schema import effects
from moves.rules.sheet import STAT_CAP
from moves.rules.words import number, possessive, signed, stat_name
from sheets.effects.applying import EffectContext, apply
from sheets.hx.actions import come_to_know
from sheets.improvements.experience import gain_xp
from sheets.models import Character


@apply.register
def change_number(effect: effects.ChangeNumber, character: Character, context: EffectContext) -> str:
    name = stat_name(effect.stat)
    is_stat = effect.stat in character.stats
    if is_stat:
        was = character.stats[effect.stat]
    else:
        sheet = character.sheet
        if effect.stat not in sheet.ratings:
            return context.does_nothing(f"This edition has no {name}")
        was = sheet.rating(effect.stat)

    amount = effect.amount
    cap = _cap_on(effect, is_stat=is_stat)
    if cap is not None:
        amount = min(amount, max(cap - was, 0))
        if effect.amount and not amount:
            reason = f"{name} is already {signed(was)}, and this can’t take it past {signed(cap)}"
            return f"{possessive(character.title)} {reason}" if effect.if_able else context.does_nothing(reason)

    spends_barter = effect.stat == "barter" and amount < 0 and not character.table.rules.rolls_barter
    if spends_barter and was + amount < 0:
        return context.does_nothing(f"That costs {-amount} barter, and {character.title} has {number(was)}")

    if is_stat:
        context.change.update(character, stats={**character.stats, effect.stat: was + amount})
        now = signed(was + amount)
    else:
        context.change.update(character, **{effect.stat: getattr(character, effect.stat) + amount})
        now = number(was + amount)
    return f"{character.title}: {signed(amount)} {name}, now {now}"


def _cap_on(effect: effects.ChangeNumber, *, is_stat: bool) -> int | None:
    if effect.cap is not None:
        return effect.cap
    if is_stat or effect.stat == "psi":
        return STAT_CAP
    return None


@apply.register
def mark_xp(effect: effects.MarkXp, character: Character, context: EffectContext) -> str:
    news = gain_xp(context.change, character, effect.amount)
    return f"{character.title} marks {effect.amount} XP. {news}".rstrip(". ")


@apply.register
def lose_highlight(effect: effects.LoseHighlight, character: Character, context: EffectContext) -> str:
    name = stat_name(effect.stat)
    if effect.stat not in character.earning_highlights:
        return context.does_nothing(f"{character.title} has no highlight on {name} to lose")
    context.change.update(character, lost_highlights={**character.lost_highlights, effect.stat: True})
    return f"{possessive(character.title)} {name} earns no XP until the session ends"


@apply.register
def change_hx(effect: effects.ChangeHx, character: Character, context: EffectContext) -> str:
    other = context.other_than(effect.who)
    if other is None:
        return ""
    amount = effect.amount
    if effect.to is not None:
        amount = effect.to - character.hx_with(other.id)
    return come_to_know(context.change, character, other, amount)
