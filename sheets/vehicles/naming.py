"""Puts vehicles on a card: what they add to its roll, and whom that makes its target."""

from campaigns.models import Table
from moves.rules import driving
from moves.rules.driving import NamedVehicles
from moves.rules.modifiers import Modifier, from_vehicle
from moves.rules.schema import Move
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


def caveats(table: Table, named: NamedVehicles) -> list[str]:
    own = queries.row_of(table, named.own.id)
    if isinstance(own, Trapping) and queries.is_stopped(own):
        return [f"{named.own.name} is out of action: it moves only if the MC says so"]
    return []
