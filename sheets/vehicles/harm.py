"""A vehicle's harm, its v-harm on a card, and its repair."""

from campaigns.events.changes import Change
from campaigns.models import Table, Threat
from moves.rules import vehicle_harm
from moves.rules.driving import Vehicle
from moves.rules.errors import Refused
from moves.rules.harm import Working
from sheets.characters.history import log_for_character
from sheets.gear.events import GearChanged
from sheets.harm import fighters
from sheets.models import Character, Trapping
from sheets.vehicles.queries import VehicleRow, as_vehicle, row_of


def set_harm(change: Change, vehicle: VehicleRow, harm: int) -> None:
    """Logs nothing."""
    if isinstance(vehicle, Threat):
        change.update(vehicle, harm=min(harm, Threat.NUMBERS["harm"]))
    elif harm != fighters.harm_on(vehicle):
        change.update(vehicle, counters={**vehicle.counters, fighters.harm_counter(vehicle): harm})


def v_harm_between(table: Table, attacking: Vehicle, defending: Vehicle, added: int) -> Working:
    attacking, defending = _as_it_is_now(table, attacking), _as_it_is_now(table, defending)
    return vehicle_harm.v_harm(attacking.massive, defending.massive, defending.handling, added)


def _as_it_is_now(table: Table, vehicle: Vehicle) -> Vehicle:
    """A card has none of an NPC's numbers."""
    row = row_of(table, vehicle.id)
    return as_vehicle(row, vehicle.name) if row else vehicle


def repair(change: Change, character: Character, vehicle: Trapping) -> None:
    """The story says whether that takes a garage."""
    was = fighters.harm_on(vehicle)
    if vehicle.plan.kind != "vehicle" or not was:
        raise Refused(f"{vehicle.title} has nothing to repair.")
    counter = fighters.harm_counter(vehicle)
    change.update(vehicle, counters={name: count for name, count in vehicle.counters.items() if name != counter})
    log_for_character(change, character, GearChanged(), f"has {vehicle.title} repaired", detail=f"It had {was} harm")
