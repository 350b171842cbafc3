"""Whom an option that names an ally is for."""

from dataclasses import dataclass, replace

from moves.rules.errors import Refused
from sheets.characters import queries as character_queries
from sheets.effects.applying import EffectContext
from sheets.models import Character, Roll


@dataclass(frozen=True)
class Ally:
    """With neither id, it is an NPC, and the option's effects on them are left to the story."""

    character_id: str = ""
    # In place of the character: the card of theirs that the aid goes straight onto.
    card_id: str = ""


NOBODY = Ally()


def allies_of(roll: Roll) -> list[Character]:
    return [each for each in character_queries.in_play(roll.table) if each.id != roll.character_id]


def aimed_at(ally: Ally, context: EffectContext) -> EffectContext:
    assert context.roll is not None
    if ally == NOBODY:
        return replace(context, target_id=None)
    card = context.change.table.rolls.filter(id=ally.card_id).first()
    character_id = card.character_id if card else ally.character_id
    if character_id not in {each.id for each in allies_of(context.roll)}:
        raise Refused("Pick another character who is in play.")
    return replace(context, target_id=character_id, onto_card_id=ally.card_id)
