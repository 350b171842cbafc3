"""Records a vehicle's harm, and its repair."""

from campaigns.events.changes import Change
from campaigns.models import Threat
from moves.rules.errors import Refused
from sheets.characters.history import log_for_character
from sheets.gear.events import GearChanged
from sheets.harm import fighters
from sheets.models import Character, Trapping
from sheets.vehicles.queries import VehicleRow


def set_harm(change: Change, vehicle: VehicleRow, harm: int) -> None:
    """Logs nothing."""
    if isinstance(vehicle, Threat):
        change.update(vehicle, harm=min(harm, Threat.NUMBERS["harm"]))
    elif harm != fighters.harm_on(vehicle):
        change.update(vehicle, counters={**vehicle.counters, fighters.harm_counter(vehicle): harm})


def repair(change: Change, character: Character, vehicle: Trapping) -> None:
    """The story says whether that takes a garage."""
    was = fighters.harm_on(vehicle)
    if vehicle.plan.kind != "vehicle" or not was:
        raise Refused(f"{vehicle.title} has nothing to repair.")
    counter = fighters.harm_counter(vehicle)
    change.update(vehicle, counters={name: count for name, count in vehicle.counters.items() if name != counter})
    log_for_character(change, character, GearChanged(), f"has {vehicle.title} repaired", detail=f"It had {was} harm")
