"""The effect that makes an ally of an NPC."""

from moves.rules.schema import effects
from moves.rules.schema.mc import ThreatType
from moves.rules.words import possessive
from sheets.effects.applying import EffectContext, apply
from sheets.models import Character, Prompt
from sheets.ties.alliances import ally_with


@apply.register
def gain_ally(effect: effects.Ally, character: Character, context: EffectContext) -> str:
    change = context.change
    ally_type = change.table.rules.ally_type
    if ally_type is None:
        return context.does_nothing("This edition has no kinds of ally")
    if context.target_id:
        return context.does_nothing("Only an NPC can become an ally")
    if not effect.role:
        return apply(_choice_of_role(ally_type), character, context)
    if npc := context.npc():
        ally_with(change, character, npc, effect.role)
        # With no name, so that hiding them again leaves none here.
        return f"They are now {possessive(character.title)} ally: {effect.role.lower()}"
    text = f"{character.title} gains an ally: {effect.role.lower()}. Agree with their player on who it is."
    change.create(
        Prompt(character=character, kind=Prompt.Kind.ALLY, text=text, grants=effect.role, asked_by=change.event_id)
    )
    return f"{character.title} gains an ally, whom the MC names"


def _choice_of_role(ally_type: ThreatType) -> effects.Choose:
    options = tuple(
        effects.Option(text=role, detail=impulse, effects=(effects.Ally(kind="ally", role=role),))
        for role, impulse in ally_type.kinds.items()
    )
    return effects.Choose(kind="choose", name="What kind of ally?", options=options)
