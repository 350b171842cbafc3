"""Effects on the vehicles that a card names."""

from campaigns.models import Threat
from moves.rules.driving import NamedVehicles
from moves.rules.fights import AimedBlow, work_out_exchange
from moves.rules.harm import Blow
from moves.rules.schema import effects
from sheets.effects.applying import EffectContext, apply
from sheets.harm import fighters
from sheets.models import Character
from sheets.vehicles import harm, naming, queries
from sheets.vehicles.v_harm_offers import offer_v_harm_move

NOT_NAMED = "No vehicle is named for that"


def _named(context: EffectContext) -> NamedVehicles | None:
    named = context.roll.named_vehicles if context.roll else None
    return naming.as_now_called(context.change.table, named) if named else None


@apply.register
def harm_vehicle(effect: effects.HarmVehicle, character: Character, context: EffectContext) -> str:
    named = _named(context)
    vehicle = named and (named.own if effect.vehicle == "own" else named.other)
    if not (named and vehicle):
        return NOT_NAMED
    blow = Blow(named.terrain if effect.terrain else effect.amount, effect.ap)
    row = queries.row_of(character.table, vehicle.id)
    if row is None:
        return f"{vehicle.name} takes {blow}. The MC keeps count"

    aimed = AimedBlow(blow, fighters.defender_of(row), vehicle_rules=character.table.rules.vehicles)
    (outcome,) = work_out_exchange([aimed])
    assert outcome.damage is not None
    harm.set_harm(context.change, row, outcome.harm_after)
    note = f"{vehicle.name} suffers {outcome.working.outcome} ({outcome.working}). {outcome.damage.text}"
    if outcome.damage.reaches_pilot:
        note += f" The MC says whether {outcome.damage.reaches_pilot}-harm reaches those inside."
    if isinstance(row, Threat):
        context.tell_the_mc(note)
        return f"{vehicle.name} is hit for {blow}"
    return note.rstrip(".")


@apply.register
def deal_v_harm(effect: effects.VHarm, character: Character, context: EffectContext) -> str:
    named = _named(context)
    if named is None or named.other is None:
        return NOT_NAMED
    roller_side = named.own, character
    other_side = named.other, context.character("target")
    sides = (roller_side, other_side) if effect.vehicle == "own" else (other_side, roller_side)
    (defending, driver), (attacking, attacker) = sides

    working = harm.v_harm_between(character.table, attacking, defending, effect.amount)
    note = f"{defending.name} takes {working.outcome} ({working})"
    if defending.is_secret or attacking.is_secret:
        context.tell_the_mc(note)
        # A player needs the amount to roll it. An NPC's stays with the MC.
        note = f"{defending.name} takes {working.outcome if driver else 'v-harm'}"
    asked = offer_v_harm_move(context.change, driver, working, defending.id, attacker, context.roll)
    return f"{note}. {asked or 'The MC says what it does'}"
