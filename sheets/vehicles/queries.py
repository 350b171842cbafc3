"""The vehicles at a table, and who has driven which."""

from dataclasses import asdict
from typing import Any

from django.db.models import Q, QuerySet

from campaigns.models import Nature, Table, Threat
from campaigns.sessions.queries import latest_turn
from campaigns.world.cast.listing import Cast
from moves.rules.driving import NamedVehicles, Vehicle, may_be_on_foot
from moves.rules.sword_harm import BROKEN_DOWN
from sheets.harm import fighters
from sheets.models import Character, Roll, Trapping
from sheets.rolls.stored import StoredVehicles

VehicleRow = Trapping | Threat
UNLISTED_OWN, UNLISTED_OTHER = Vehicle("", "A vehicle"), Vehicle("", "The other vehicle")


def is_vehicle(row: object) -> bool:
    if isinstance(row, Trapping):
        return row.plan.kind == "vehicle"
    return isinstance(row, Threat) and row.nature == Nature.VEHICLE


def row_of(table: Table, vehicle_id: str) -> VehicleRow | None:
    """Secret or not, so only for an id that a card or the MC has already named."""
    if not vehicle_id:
        return None
    trapping = Trapping.objects.filter(character__table=table, id=vehicle_id).first()
    row = trapping or table.threats.filter(id=vehicle_id).first()
    return row if is_vehicle(row) else None


def as_vehicle(row: VehicleRow, name: str = "") -> Vehicle:
    name = name or fighters.name_of(row)
    if isinstance(row, Threat):
        return Vehicle(row.id, name, row.speed, row.handling, row.massive, is_secret=True)
    numbers = row.built.numbers
    return Vehicle(row.id, name, numbers.get("speed", 0), numbers.get("handling", 0), numbers.get("massive", 0))


def known_vehicles(character: Character, already_named: tuple[str, ...] = ()) -> dict[str, Vehicle]:
    """Those that the whole table knows of, by id: the character's own, the other players', then the NPCs'."""
    everyone = fighters.Fighters(character.table)
    owners = [character, *(other for other in everyone.characters if other != character)]
    vehicles = [as_vehicle(row) for owner in owners for row in owner.trappings.all() if is_vehicle(row)]
    cast = Cast.for_everyone(everyone.threats)
    vehicles += [as_vehicle(npc, cast.name_of(npc)) for npc in cast.on_offer(already_named) if is_vehicle(npc)]
    return {vehicle.id: vehicle for vehicle in vehicles}


def is_stopped(row: Trapping | Threat) -> bool:
    if not is_vehicle(row):
        return False
    table = fighters.table_of(row)
    harm = fighters.defender_of(row).harm
    if table.rules.vehicles is None:
        return harm >= BROKEN_DOWN
    damage = table.rules.vehicles.damage_row("vehicle", harm)
    return damage is not None and damage.stops


def cards_this_session(table: Table) -> QuerySet[Roll]:
    return table.rolls.filter(event__undone_by="", event__position__gt=latest_turn(table))


def driver_of(row: fighters.Target) -> Character | None:
    """Whoever last drove it on a card this session, or else its owner. None is an NPC, or it is no vehicle."""
    if not (isinstance(row, VehicleRow) and is_vehicle(row)):
        return None
    cards = cards_this_session(fighters.table_of(row)).filter(
        Q(vehicles__own__id=row.id) | Q(wielded__id=row.id), character__fate=""
    )
    for card in cards.reverse():
        # Someone who jumps from a vehicle wasn't driving it.
        if not may_be_on_foot(card.move):
            return card.character
    return fighters.owner_of(row)


def in_charge_of(target: fighters.Target) -> Character | None:
    """Whose moves and fights count for it: a borrowed vehicle's driver, and otherwise its owner."""
    if isinstance(target, Trapping) and target.character.table.rules.vehicles:
        return driver_of(target) or target.character
    return fighters.owner_of(target)


def driven_this_session(character: Character) -> list[str]:
    """Ids, the latest first. A vehicle may since have left the table."""
    driven = []
    for card in cards_this_session(character.table).filter(character=character).reverse():
        if card.weapon and card.weapon.massive is not None:
            driven.append(card.weapon.id)
        elif card.named_vehicles and not may_be_on_foot(card.move):
            driven.append(card.named_vehicles.own.id)
    return driven


def stored_vehicles(named: NamedVehicles) -> StoredVehicles:
    return StoredVehicles(
        own=_stored(named.own), other=_stored(named.other) if named.other else None, terrain=named.terrain
    )


def _stored(vehicle: Vehicle) -> dict[str, Any]:
    return asdict(Vehicle(vehicle.id, vehicle.name, is_secret=True) if vehicle.is_secret else vehicle)
