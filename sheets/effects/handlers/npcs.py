"""Effects that can reach the NPC whom a card is aimed at."""

from campaigns.models import Nature, Threat
from moves.rules.schema import effects
from moves.rules.words import possessive
from sheets.effects.applying import EffectContext, apply
from sheets.models import Character
from sheets.ties.actions import ensure_tie


@apply.register
def heal_npc(effect: effects.HealNpc, character: Character, context: EffectContext) -> str:
    """The table is told nothing, since how hurt an NPC is, and what they are, is the MC's secret."""
    npc = context.npc()
    if npc is not None:
        context.tell_the_mc(_heal(context, npc, effect.to))
    return ""


def _heal(context: EffectContext, npc: Threat, to: int) -> str:
    if npc.gone or npc.size or npc.nature != Nature.PEOPLE:
        return f"{possessive(npc.title)} harm is yours to change: this heals one living person"
    was = npc.harm
    if was <= to:
        return f"{possessive(npc.title)} harm stays at {was}"
    context.change.update(npc, harm=to)
    return f"{possessive(npc.title)} harm goes from {was} to {to}"


@apply.register
def make_tie(effect: effects.MakeTie, character: Character, context: EffectContext) -> str:
    target = context.character("target")
    other = target or context.npc()
    if other is None or other.id == character.id:
        return ""
    source_id, target_id = (other.id, character.id) if effect.source == "target" else (character.id, other.id)
    ensure_tie(context.change, source_id, effect.label, target_id)
    # With no name, so that hiding an NPC again leaves none here.
    return f"Added to {possessive(character.title)} ties"
