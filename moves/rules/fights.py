"""The one calculation of a fight. An exchange is a list of blows, each with its own attacker and target."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal

from moves.rules import sword_harm, vehicle_harm
from moves.rules.harm import SIZES, Blow, Working, work_out
from moves.rules.schema.vehicles import TargetKind, VehicleRules
from moves.rules.sword_harm import Damage

BodyAttack = Literal["", "purpose", "accident"]


@dataclass(frozen=True)
class SizeBoost:
    """A move by which its owner counts as bigger, up to `size`, against a bigger enemy."""

    name: str
    size: int
    # It counts against an enemy of any size.
    is_always: bool = False


@dataclass(frozen=True)
class Defender:
    id: str
    kind: TargetKind = "person"
    armor: int = 0
    size: int = 0
    massive: int = 0
    handling: int = 0
    # Before this exchange.
    harm: int = 0
    # Taken off each blow, by picks on their own card.
    spared: int = 0
    size_boost: SizeBoost | None = None
    resists_ap: bool = False
    blocks_psi: bool = False
    size_is_armor: bool = False


@dataclass(frozen=True)
class AimedBlow:
    blow: Blow
    target: Defender
    # The attacker's.
    size_boost: SizeBoost | None = None
    # When a Lost Sword's body is the weapon, the blow's own harm is only what is added to it.
    body: BodyAttack = ""
    # Someone in the vehicle, whom the MC has said that the harm reaches.
    passenger: Defender | None = None
    # Sizes and armor have already been counted in the blow's harm.
    is_net: bool = False
    # The edition's tables for vehicles and buildings, if it has its own.
    vehicle_rules: VehicleRules | None = None


@dataclass(frozen=True)
class BlowOutcome:
    working: Working
    # All the harm that the target has after this blow. It may be past the end of a clock.
    harm_after: int
    # For a vehicle, or for a building that has a table.
    damage: Damage | None = None
    is_shielded: bool = False
    passenger: "BlowOutcome | None" = None


def work_out_exchange(blows: Iterable[AimedBlow]) -> list[BlowOutcome]:
    """The blows land together, so none weakens another, but harm to one target adds up."""
    harm_so_far: dict[str, int] = {}
    return [_land(aimed, harm_so_far) for aimed in blows]


def _land(aimed: AimedBlow, harm_so_far: dict[str, int]) -> BlowOutcome:
    """Updates `harm_so_far`, which is by target's id."""
    target = aimed.target
    working = _work_out_blow(aimed)
    before = harm_so_far.get(target.id, target.harm)
    if aimed.vehicle_rules and target.kind != "person":
        damage = vehicle_harm.damage_from(aimed.vehicle_rules, target.kind, working, before)
        outcome = BlowOutcome(working, damage.level, damage)
    elif target.kind == "vehicle":
        damage = sword_harm.damage_from(working, already=before)
        outcome = BlowOutcome(working, max(before, damage.level), damage)
    else:
        is_shielded = target.blocks_psi and working.harm_type == "psi"
        outcome = BlowOutcome(working, before + working.plain_harm, is_shielded=is_shielded)
    harm_so_far[target.id] = outcome.harm_after

    if aimed.passenger and outcome.damage and outcome.damage.reaches_pilot is not None:
        through = Blow(outcome.damage.reaches_pilot, weapon="through the vehicle")
        outcome = replace(outcome, passenger=_land(AimedBlow(through, aimed.passenger), harm_so_far))
    return outcome


def _work_out_blow(aimed: AimedBlow) -> Working:
    blow, target = aimed.blow, aimed.target
    if aimed.is_net:
        return work_out(blow, armor=0, size=blow.size)
    if target.spared:
        blow = replace(blow, extras=(*blow.extras, ("picked", -target.spared)))
    if aimed.vehicle_rules and blow.impact:
        return _with_a_vehicle(aimed.vehicle_rules, blow, target)
    if aimed.vehicle_rules and blow.harm_type == "v":
        return vehicle_harm.plain_v_harm(blow.harm, *filter(None, [blow.weapon]))
    if aimed.body:
        on_purpose = aimed.body == "purpose"
        picks = (("added", blow.harm), *blow.extras) if blow.harm else blow.extras
        if target.kind != "person":
            return sword_harm.body_blow(
                target.kind, on_purpose=on_purpose, armor=target.armor, massive=target.massive, picks=picks
            )
        blow = replace(sword_harm.body_against_people(on_purpose=on_purpose), extras=picks)
    if blow.harm_type == "environ" and target.kind != "person":
        ignored = [f"ignoring {target.armor}-armor"] if target.armor else []
        return Working(max(blow.harm, 0), (str(blow), *ignored), "environ")
    return _by_size_and_armor(blow, target, aimed.size_boost)


def _with_a_vehicle(rules: VehicleRules, blow: Blow, target: Defender) -> Working:
    hit = vehicle_harm.hit_for(rules, blow, target.kind)
    plain_blow = vehicle_harm.as_a_plain_blow(hit, blow, target.massive)
    jolt = vehicle_harm.v_harm(blow.massive, target.massive, target.handling)
    if hit.harm is None:
        return replace(jolt, steps=(plain_blow.weapon, *jolt.steps))
    working = _by_size_and_armor(plain_blow, target, None)
    if hit.or_v_harm and not working.suffered:
        return replace(jolt, steps=(*working.steps, f"so v-harm instead: {jolt}"))
    return working


def _by_size_and_armor(blow: Blow, target: Defender, size_boost: SizeBoost | None) -> Working:
    """`size_boost` is the attacker's."""
    notes = []
    attacker_size = _boosted_size(blow.size, target.size, size_boost)
    target_size = _boosted_size(target.size, blow.size, target.size_boost)
    if size_boost and attacker_size != blow.size:
        notes.append(f"{size_boost.name}: as a {SIZES[attacker_size]}")
    if target.size_boost and target_size != target.size:
        notes.append(f"{target.size_boost.name}: as a {SIZES[target_size]}")
    ap_is_stopped = blow.ap and target.resists_ap
    if ap_is_stopped:
        notes.append("laminate stops the ap")

    as_it_lands = replace(blow, size=attacker_size, ap=blow.ap and not ap_is_stopped)
    working = work_out(as_it_lands, target.armor, target_size, size_is_armor=target.size_is_armor)
    if working.harm_type != "harm":
        return working
    return replace(working, steps=(str(blow), *notes, *working.steps[1:]))


def _boosted_size(size: int, enemy_size: int, size_boost: SizeBoost | None) -> int:
    if size_boost and size_boost.is_always:
        return max(size, size_boost.size)
    if size_boost is None or size >= enemy_size:
        return size
    return min(max(size, size_boost.size), enemy_size)
