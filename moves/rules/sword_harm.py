"""The harm that a Lost Sword deals with its body, and what harm does to it or to any other vehicle."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from moves.rules.harm import Blow, NamedAmount, Working, rated, work_out
from moves.rules.schema.vehicles import TargetKind
from moves.rules.words import signed

# Levels of damage.
SOUND = 0
BROKEN_DOWN = 4
DESTROYED = 5
JOLT = "It staggers or skids, and needs no repair."
# By level.
CONDITIONS = ("Sound", "Dented", "Damaged", "Badly damaged", "Broken down", "Destroyed")
OUTCOMES = (
    "It takes no damage.",
    "It is dented and scorched, but nothing gives out.",
    "One small thing gives out: it leaks, stalls, handles badly or loses a system.",
    "Several of its systems fail.",
    "It breaks down. Haul it to a garage, or salvage what you can.",
    "It is destroyed. A blast or a crash can hurt those inside further.",
)


@dataclass(frozen=True)
class Damage:
    """`level` indexes the conditions. `reaches_pilot` is the harm that the MC may pass on, if any."""

    working: Working
    level: int
    text: str
    reaches_pilot: int | None


def body_against_people(*, on_purpose: bool) -> Blow:
    if on_purpose:
        return Blow(4, ap=True, weapon="on purpose")
    return Blow(2, weapon="by accident")


def body_blow(
    target: TargetKind, *, on_purpose: bool, armor: int, massive: int = 0, picks: Sequence[NamedAmount] = ()
) -> Working:
    """`armor` and `massive` are the target's. For environ, `suffered` is the environ that gets through."""
    if target == "person":
        return work_out(replace(body_against_people(on_purpose=on_purpose), extras=tuple(picks)), armor)
    if target == "structure":
        if on_purpose:
            return _body_against_a_structure(armor)
        return Working(0, ("0-environ", "by accident"), "environ")
    if on_purpose:
        return _body_against_a_vehicle(armor, massive, picks)
    return Working(0, ("v-harm", "by accident"), "v")


def _body_against_a_structure(armor: int) -> Working:
    left = max(2 - armor, 0)
    steps = ["from 2-environ on purpose", f"less {armor}-armor"] if armor else ["on purpose"]
    return Working(left, (rated(left, "environ"), *steps), "environ")


def _body_against_a_vehicle(armor: int, massive: int, picks: Sequence[NamedAmount]) -> Working:
    steps = [f"{signed(amount)} {name}" for name, amount in picks]
    if massive:
        steps.append(f"less Massive {massive}")
    if armor:
        steps.append(f"less {armor}-armor")
    left = 5 + sum(amount for _, amount in picks) - massive - armor
    if left > 0:
        return Working(left, ("5-harm on purpose", *steps))
    return Working(0, ("v-harm", "from 5-harm on purpose", *steps), "v")


def damage_from(working: Working, already: int = SOUND) -> Damage:
    """`already` is the level of the vehicle's worst hit so far."""
    harm = working.plain_harm
    if working.harm_type == "environ" and working.suffered:
        # A pilot's clock has no environ, so it counts as the plain harm that shares its row.
        harm = BROKEN_DOWN if working.suffered == 1 else DESTROYED
    level = min(harm, DESTROYED)
    text = JOLT if working.harm_type == "v" else OUTCOMES[level]
    if already >= BROKEN_DOWN and already > level:
        text = f"It was already {CONDITIONS[min(already, DESTROYED)].lower()}."
    return Damage(working, level, text, _harm_to_pilot(harm, level))


def _harm_to_pilot(harm: int, level: int) -> int | None:
    if level == SOUND:
        return None
    return harm if level == DESTROYED else harm - 1
