"""The vehicles that a card names, and what they add to its roll."""

from dataclasses import dataclass

from moves.rules.modifiers import Modifier
from moves.rules.schema import Move, effects
from moves.rules.words import number

USUAL_TERRAIN_HARM = 1
NUMBER_NAMES = {"speed": "speed", "handling": "handling", "massive": "Massive"}

VehicleHarm = effects.HarmVehicle | effects.VHarm


@dataclass(frozen=True)
class Vehicle:
    """With no id, it is only the numbers that someone typed."""

    id: str
    name: str
    speed: int = 0
    handling: int = 0
    massive: int = 0
    # An NPC's numbers stay out of any working that the table reads.
    is_secret: bool = False


ON_FOOT = Vehicle("foot", "On foot")


@dataclass(frozen=True)
class NamedVehicles:
    own: Vehicle
    other: Vehicle | None = None
    # The harm that the ground deals, for a move that can bring it.
    terrain: int = USUAL_TERRAIN_HARM


def may_be_on_foot(move: Move) -> bool:
    return move.vehicles_add == "speed_gap"


def has_terrain(move: Move) -> bool:
    return any(isinstance(effect, effects.HarmVehicle) and effect.terrain for effect in move.possible_effects)


def needs_two_vehicles(harm: VehicleHarm) -> bool:
    return isinstance(harm, effects.VHarm) or harm.vehicle == "other"


def numbers_used(move: Move) -> list[str]:
    """Those of a vehicle that bear on this move."""
    used = []
    if move.vehicles_add:
        used.append("speed" if "speed" in move.vehicles_add else move.vehicles_add)
    if any(isinstance(effect, effects.VHarm) for effect in move.possible_effects):
        used += ["massive", "handling"]
    return list(dict.fromkeys(used))


def added_by(move: Move, named: NamedVehicles) -> list[Modifier]:
    """It is listed even at +0, to show that it was counted."""
    own, other = named.own, named.other
    if move.vehicles_add is None:
        return []
    if move.vehicles_add in NUMBER_NAMES:
        return [Modifier(NUMBER_NAMES[move.vehicles_add], getattr(own, move.vehicles_add), source="vehicle")]

    their_speed = other.speed if other else 0
    relative_speed = own.speed - their_speed
    is_secret = own.is_secret or (other is not None and other.is_secret)
    speeds = "" if is_secret else f" ({number(own.speed)} against {number(their_speed)})"
    if move.vehicles_add == "relative_speed":
        return [Modifier(f"relative speed{speeds}", relative_speed, source="vehicle")]
    label = "for its speed" if own == ON_FOOT else f"for the gap in speed{speeds}"
    return [Modifier(label, -abs(relative_speed), source="vehicle")]
