"""Harm dealt with a vehicle, v-harm, and what harm does to a vehicle or a building, by an edition's own tables."""

from dataclasses import replace

from moves.rules.harm import Blow, Working
from moves.rules.schema.vehicles import Hit, TargetKind, VehicleRules
from moves.rules.sword_harm import Damage
from moves.rules.words import number, signed

IMPACTS = {"glancing": "glancing hit", "direct": "direct hit", "ram": "ram"}
UNHARMED = "It takes no damage."
JOLTED = "Its driver has to keep it under control."


def v_harm(attackers_massive: int, massive: int, handling: int, added: int = 0) -> Working:
    """`massive` and `handling` are the defender's, who meets it with whichever serves them better."""
    resists = max(massive, handling)
    either = f"Massive {number(massive)} and handling {number(handling)}"
    steps = [f"Massive {number(attackers_massive)}, less the better of the defender’s {either}"]
    if added:
        steps.append(f"{signed(added)} for the move")
    return plain_v_harm(max(max(attackers_massive - resists, 0) + added, 0), *steps)


def plain_v_harm(amount: int, *steps: str) -> Working:
    return Working(0, steps or (f"v-harm {amount}",), "v", strength=amount, is_measured=True)


def hit_for(rules: VehicleRules, blow: Blow, target: TargetKind) -> Hit:
    return (rules.glancing if blow.impact == "glancing" else rules.direct)[target]


def as_a_plain_blow(hit: Hit, blow: Blow, targets_massive: int) -> Blow:
    """The row of the table, with each Massive that counts as a step of the working."""
    extras = list(blow.extras)
    if hit.plus_massive and blow.massive:
        extras.insert(0, ("for Massive", blow.massive))
    if hit.less_massive and targets_massive:
        extras.append(("for the target’s Massive", -targets_massive))
    weapon = f"{IMPACTS[blow.impact]} with {blow.weapon}" if blow.weapon else IMPACTS[blow.impact]
    return replace(
        blow, harm=hit.harm or 0, ap=blow.ap or hit.ap, harm_type="harm", weapon=weapon, extras=tuple(extras)
    )


def harm_after(target: TargetKind, before: int, working: Working) -> int:
    """A vehicle's harm adds up. A building keeps only its worst blow."""
    return before + working.plain_harm if target == "vehicle" else max(before, working.plain_harm)


def damage_from(rules: VehicleRules, target: TargetKind, working: Working, before: int) -> Damage:
    """What passes inside is always read from the one blow."""
    blow_row = rules.damage_row(target, working.plain_harm)
    if blow_row is None:
        is_jolted = working.is_measured and target == "vehicle"
        return Damage(working, before, JOLTED if is_jolted else UNHARMED, None)
    level = harm_after(target, before, working)
    text = f"{blow_row.condition}. {blow_row.text}"
    if target == "vehicle" and before and (row := rules.damage_row(target, level)):
        text = f"{row.condition}, at {level} harm in all. {row.text}"
    passes = working.plain_harm if blow_row.passes == "all" else blow_row.passes
    return Damage(working, level, text, passes or None)
