"""The harm that a Lost Sword deals with its body, and what harm does to it or to any other vehicle."""

from dataclasses import dataclass
from typing import Literal

from moves.rules.harm import Blow, Working, rated, work_out

Target = Literal["person", "vehicle", "structure"]

SOUND, BROKEN_DOWN, DESTROYED = 0, 4, 5
JOLT = "It staggers or skids, and needs no repair."
# By level.
CONDITIONS = ("Sound", "Dented", "Damaged", "Badly damaged", "Broken down", "Destroyed")
OUTCOMES = (
    "It takes no damage.",
    "It is dented and scorched, but everything works.",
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


def body_blow(target: Target, *, on_purpose: bool, armor: int, massive: int = 0) -> Working:
    """`armor` and `massive` are the target's. For environ, `suffered` is the environ that gets through."""
    how = "on purpose" if on_purpose else "by accident"
    if target == "person":
        return work_out(Blow(4 if on_purpose else 2, ap=on_purpose, weapon=how), armor)
    less_armor = [f"less {armor}-armor"] if armor else []
    if target == "structure":
        left = max(2 - armor, 0) if on_purpose else 0
        steps = ["from 2-environ on purpose", *less_armor] if on_purpose and armor else [how]
        return Working(left, (rated(left, "environ"), *steps), "environ")
    if not on_purpose:
        return Working(0, ("v-harm", how), "v")
    less = [*([f"less Massive {massive}"] if massive else []), *less_armor]
    if (left := 5 - massive - armor) > 0:
        return Working(left, ("5-harm on purpose", *less))
    return Working(0, ("v-harm", "from 5-harm on purpose", *less), "v")


def damage_from(working: Working) -> Damage:
    if working.harm_type == "v":
        return Damage(working, SOUND, JOLT, None)
    harm = working.suffered if working.harm_type in ("harm", "environ") else 0
    if working.harm_type == "environ" and harm:
        # A pilot's clock has no environ, so it counts as the plain harm that shares its row.
        harm = BROKEN_DOWN if harm == 1 else DESTROYED
    level = min(harm, DESTROYED)
    reaches_pilot = None if level == SOUND else harm if level == DESTROYED else harm - 1
    return Damage(working, level, OUTCOMES[level], reaches_pilot)
