"""What helping or interfering adds to the card that it stepped in on. Nothing here writes."""

from dataclasses import replace

from moves.rules.modifiers import Modifier
from moves.rules.schema import effects
from moves.rules.words import possessive
from sheets.bonuses import ongoing
from sheets.models import Bonus, Character, Pick, Roll


def modifiers_given_by(step: Roll, character: Character, picks: list[Pick]) -> list[Modifier]:
    step_effects = list(step.result.effects)
    for pick in picks:
        step_effects += pick.option.effects
    what = "help" if step.move.steps_in == "help" else "interference"
    return [
        Modifier(
            f"from {possessive(character.title)} {what}",
            effect.amount,
            effect.picks,
            effect.harm,
            source="step",
            ref=step.id,
            once=effect.shared_key(step.move.key, character.id),
        )
        for effect in step_effects
        if isinstance(effect, effects.Amend)
    ]


def modifiers_apart_from(step: Roll, parent: Roll) -> list[Modifier]:
    return [_with_its_key(parent, modifier) for modifier in parent.all_modifiers if modifier.ref != step.id]


def _with_its_key(roll: Roll, modifier: Modifier) -> Modifier:
    """A card from format 1 doesn't say which of its forwards were help."""
    if modifier.once or modifier.ref not in roll.spent:
        return modifier
    bonus = Bonus(**roll.spent[modifier.ref])
    return replace(modifier, once=ongoing.shared_key(bonus, roll.table.rules))
