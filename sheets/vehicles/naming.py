"""Puts vehicles on a card: what they add to its roll, and whom that makes its target."""

from dataclasses import replace

from campaigns.models import Table
from campaigns.world.cast.index import CastIndex
from moves.rules import driving
from moves.rules.driving import NamedVehicles, Vehicle
from moves.rules.modifiers import Modifier, from_vehicle
from moves.rules.schema import Move
from sheets.harm import fighters
from sheets.models import Character, Trapping
from sheets.rolls.targets import NamedTarget
from sheets.vehicles import queries


def modifiers_from(table: Table, move: Move, named: NamedVehicles) -> list[Modifier]:
    modifiers = driving.added_by(move, named)
    own = queries.row_of(table, named.own.id)
    if isinstance(own, Trapping):
        modifiers += from_vehicle(own.built, move)
    return modifiers


def other_as_target(roller: Character, named: NamedVehicles) -> NamedTarget | None:
    """Its driver answers the card. The MC does for an NPC's, and for one of the roller's own."""
    row = queries.row_of(roller.table, named.other.id) if named.other else None
    if row is None or named.other is None:
        return None
    driver = queries.driver_of(row)
    return NamedTarget(row.id, named.other.name, None if driver == roller else driver)


def as_now_called(table: Table, named: NamedVehicles) -> NamedVehicles:
    """A card keeps the names that it was rolled with. What it does later goes by today's."""
    other = _as_now_called(table, named.other) if named.other else None
    return replace(named, own=_as_now_called(table, named.own), other=other)


def _as_now_called(table: Table, vehicle: Vehicle) -> Vehicle:
    row = queries.row_of(table, vehicle.id)
    # The new name of one that has been hidden is a secret.
    if row is None or fighters.is_secret(row):
        return vehicle
    name = fighters.name_of(row) if isinstance(row, Trapping) else CastIndex.around(row).name_of(row)
    return replace(vehicle, name=name)


def caveats(table: Table, named: NamedVehicles) -> list[str]:
    own = queries.row_of(table, named.own.id)
    if isinstance(own, Trapping) and queries.is_stopped(own):
        return [f"{named.own.name} is out of action: it moves only if the MC says so"]
    return []
