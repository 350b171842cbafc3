"""Naming other vehicles on a card, after the dice have landed."""

from campaigns.events.changes import Change
from moves.rules.driving import NamedVehicles
from moves.rules.schema import effects
from sheets.characters.history import log_for_character
from sheets.models import Character, Roll
from sheets.rolls.actions import settling
from sheets.rolls.actions.results import effect_of
from sheets.rolls.events import CardChanged
from sheets.rolls.targets import name_on_the_card
from sheets.vehicles import harm, naming
from sheets.vehicles.queries import stored_vehicles


def name_vehicles(change: Change, character: Character, roll: Roll, named: NamedVehicles) -> None:
    """Naming the same ones again takes up any change to their numbers."""
    added = naming.modifiers_from(change.table, roll.move, named) if roll.stat else []
    added_before = [modifier for modifier in roll.all_modifiers if modifier.source == "vehicle"]
    are_others = change.update(roll, vehicles=stored_vehicles(named))
    has_other_effects = are_others or _has_stale_v_harm(roll, named)
    if not has_other_effects and added == added_before:
        return
    if has_other_effects:
        _aim_at_the_other(change, character, roll, named)
        settling.retarget(change, roll)
    settling.amend(change, roll, [*(each for each in roll.all_modifiers if each.source != "vehicle"), *added])
    text = f"changes the vehicles on {roll.move.name}"
    log_for_character(change, character, CardChanged(), text, quiet=True, cause=roll.id)


def _has_stale_v_harm(roll: Roll, named: NamedVehicles) -> bool:
    """Whether the MC has changed an NPC's numbers since. The card keeps them only in the MC's working."""
    for applied in roll.applied:
        effect = effect_of(applied)
        if isinstance(effect, effects.VHarm) and "secret" in applied and named.other:
            sides = (named.other, named.own) if effect.vehicle == "own" else (named.own, named.other)
            if f"({harm.v_harm_between(roll.table, *sides, effect.amount)})" not in applied["secret"]:
                return True
    return False


def _aim_at_the_other(change: Change, character: Character, roll: Roll, named: NamedVehicles) -> None:
    if named.other is None:
        return
    other = naming.other_as_target(character, named)
    change.update(
        roll,
        target_id=other.owner.id if other and other.owner else None,
        aimed_at=other.id if other else "",
        target_name=name_on_the_card(None, other),
    )
    change.mention(roll.aimed_at)
