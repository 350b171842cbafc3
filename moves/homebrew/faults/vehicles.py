"""What can make no sense in the fields and effects that work on vehicles."""

from moves.homebrew.faults.common import Faults
from moves.homebrew.layout import CustomEntry
from moves.rules.driving import VehicleHarm, needs_two_vehicles
from moves.rules.links import nested_content
from moves.rules.schema import Edition, Move, effects


def vehicle_faults(entry: CustomEntry, rules: Edition) -> Faults:
    harms = {path: content for path, content in nested_content(entry) if isinstance(content, VehicleHarm)}
    for path, harm in harms.items():
        if isinstance(harm, effects.VHarm) and rules.vehicles is None:
            yield (*path, "kind"), "in this edition v-harm has no amount to work out."
        if not isinstance(entry, Move) or path[0] == "gain":
            yield path, "only a card names a vehicle, so this belongs in one of a move’s results or options."
    if isinstance(entry, Move):
        yield from _move_faults(entry, list(harms.values()))


def _move_faults(move: Move, harms: list[VehicleHarm]) -> Faults:
    compares_speeds = move.vehicles_add in ("relative_speed", "speed_gap")
    needs_two = compares_speeds or any(map(needs_two_vehicles, harms))
    if needs_two and move.vehicles != "both":
        yield ("vehicles",), "this move works on two vehicles, so this must be “both”."
    elif not move.vehicles and (harms or move.vehicles_add):
        yield ("vehicles",), "this move works on a vehicle, so this must be “own” or “both”."
    if move.vehicles_add and not move.stat:
        yield ("vehicles_add",), "a move with no “stat” has no roll to add to."
    if move.vehicles == "both" and (move.target or move.fight):
        yield (
            ("vehicles",),
            "the other vehicle’s driver is this move’s target, so it can’t have a “target” or a “fight”.",
        )
