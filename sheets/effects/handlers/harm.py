"""Effects that hurt, heal or kill."""

from dataclasses import replace

from campaigns.models import Threat
from moves.rules import harm
from moves.rules.fights import AimedBlow, work_out_exchange
from moves.rules.schema import effects, standing
from moves.rules.words import said_of
from sheets.effects.applying import EffectContext, apply, apply_all, apply_to_npc
from sheets.effects.records import diffs_of, notes_of
from sheets.harm import fighters, harm_moves
from sheets.harm.clock import mend, wound
from sheets.models import Character, Fate


@apply.register
def suffer(effect: effects.Suffer, character: Character, context: EffectContext) -> str:
    attacker = context.character("self") if effect.who == "target" else None
    blow = _blow_of(effect, attacker, context)
    working = harm.work_out(blow, character.sheet.armor())
    text, hx_note = wound(context.change, character, working, attacker, same_wound=context.revises_wound(effect.who))
    # What a harm move adds to its own harm calls for no second one.
    if not (context.roll and context.roll.move.stat == "harm" and effect.who == "self"):
        harm_moves.offer(context.change, character, working, card=context.roll)
    if len(working.steps) > 1:
        text += f" ({working})"
    return f"{character.title} {text}. {hx_note}".rstrip(". ")


@apply_to_npc.register
def npc_suffers(effect: effects.Suffer, npc: Threat, context: EffectContext) -> str:
    """The public note has no name, so that hiding them later leaves none here."""
    blow = _blow_of(effect, context.character("self"), context)
    aimed = AimedBlow(blow, fighters.defender_for_a_blow(npc), vehicle_rules=fighters.vehicle_rules_for(npc))
    (outcome,) = work_out_exchange([aimed])
    context.change.update(npc, harm=min(outcome.harm_after, Threat.NUMBERS["harm"]))
    note = said_of(npc.title, f"suffers {outcome.working.outcome} ({outcome.working})")
    context.tell_the_mc(f"{note}. {npc.toll}".rstrip(". "))
    return "They are hit, and the MC keeps count"


def _blow_of(effect: effects.Suffer, attacker: Character | None, context: EffectContext) -> harm.Blow:
    """With what the attacker always adds, and what their sheet adds to this card's move."""
    if attacker is None:
        return harm.Blow(effect.amount, effect.ap, effect.harm_type)
    always = [
        (name, extra.amount)
        for name, extra in attacker.sheet.effects(standing.HarmDealt)
        if extra.amount and not (extra.when or extra.tagged or extra.moves)
    ]
    for_the_move = [each for each in context.roll.counted if each.source == "sheet"] if context.roll else []
    extras = (*always, *((each.label, each.harm) for each in for_the_move if each.harm))
    return harm.Blow(effect.amount, effect.ap or any(each.ap for each in for_the_move), effect.harm_type, extras=extras)


@apply.register
def heal(effect: effects.Heal, character: Character, context: EffectContext) -> str:
    if character.fate == Fate.DEAD:
        return f"{character.title} is past healing"
    healed_to = character.harm - effect.amount if effect.to is None else effect.to
    text, hx_note = mend(
        context.change,
        character,
        healed_to,
        _healer_who_gains_hx(effect, character, context),
        stabilize=effect.stabilize,
        same_wound=context.revises_wound(effect.who),
    )
    return f"{character.title} {text}. {hx_note}".rstrip(". ")


def _healer_who_gains_hx(effect: effects.Heal, patient: Character, context: EffectContext) -> Character | None:
    if effect.who != "target" or context.target_id == context.character_id:
        return None
    # Where Hx is flat, it comes once for a card, however many times that card heals.
    if context.roll and not patient.table.rules.hx_by_segment:
        for diff in diffs_of(context.roll.applied):
            if f"hx.{patient.id}" in (diff["after"] or ()):
                return None
    return context.character("self")


@apply.register
def use_midnight_box(effect: effects.UseMidnightBox, character: Character, context: EffectContext) -> str:
    option = next((each for each in character.table.rules.midnight_options if each.mark == effect.box), None)
    if option is None:
        return context.does_nothing("This edition has no such choice at 12:00")
    if effect.box in character.midnight_boxes:
        return context.does_nothing(f"{character.title} has already used “{option.text}”")
    context.change.update(character, midnight_boxes={**character.midnight_boxes, effect.box: True})
    price = [each for each in option.effects if not isinstance(each, effects.Heal)]
    applied = apply_all(price, replace(context, character_id=character.id, target_id=None))
    return ". ".join([*notes_of(applied), f"{character.title} has used that box"])


@apply.register
def die(effect: effects.Fate, character: Character, context: EffectContext) -> str:
    context.change.update(character, fate=Fate.DEAD)
    return f"{character.title} dies"
