"""The vehicles at a table, and who was last in which."""

from dataclasses import asdict
from typing import Any

from django.db.models import Q, QuerySet

from campaigns.models import Nature, Table, Threat
from campaigns.world.cast.listing import Cast
from moves.rules.driving import ON_FOOT, NamedVehicles, Vehicle, may_be_on_foot
from moves.rules.schema import Move
from moves.rules.sword_harm import BROKEN_DOWN
from sheets.harm import fighters
from sheets.models import Character, Roll, Trapping
from sheets.rolls.stored import StoredVehicles

VehicleRow = Trapping | Threat
# How many of their cards are searched for a vehicle that is still at the table.
REMEMBERED = 20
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


def _this_session(table: Table) -> QuerySet[Roll]:
    session = table.sessions.last()
    return table.rolls.filter(event__undone_by="", event__position__gt=session.latest_turn if session else 0)


def driver_of(row: fighters.Target) -> Character | None:
    """Whoever last drove it on a card this session, or else its owner. None is an NPC, or it is no vehicle."""
    if not (isinstance(row, VehicleRow) and is_vehicle(row)):
        return None
    cards = _this_session(fighters.table_of(row)).filter(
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
    for card in _this_session(character.table).filter(character=character).reverse():
        if card.weapon and card.weapon.massive is not None:
            driven.append(card.weapon.id)
        elif card.named_vehicles and not may_be_on_foot(card.move):
            driven.append(card.named_vehicles.own.id)
    return driven


def last_driven(character: Character) -> VehicleRow | None:
    """This session, or else their first."""
    owned = [trapping.id for trapping in character.sheet.of_kind("vehicle")]
    rows = (row_of(character.table, id) for id in (*driven_this_session(character), *owned))
    return next((row for row in rows if row and not fighters.is_secret(row)), None)


def usual_vehicles(character: Character, move: Move) -> NamedVehicles:
    """The one that they were last in, or their first. The other is whichever they last faced this session."""
    known = known_vehicles(character)
    cards = character.rolls.filter(event__undone_by="", vehicles__isnull=False).reverse()
    last_used = [Vehicle(**stored["own"]) for stored in cards.values_list("vehicles", flat=True)[:REMEMBERED] if stored]
    owned = [trapping.id for trapping in character.sheet.of_kind("vehicle")]
    last_typed = next((vehicle for vehicle in last_used if not vehicle.id), UNLISTED_OWN)
    likeliest_first = [*driven_this_session(character), *(vehicle.id for vehicle in last_used), *owned]
    own = next((known[id] for id in likeliest_first if id in known), ON_FOOT if may_be_on_foot(move) else last_typed)
    if move.vehicles != "both":
        return NamedVehicles(own)

    cards = _this_session(character.table).filter(character=character, vehicles__isnull=False).reverse()
    faced = [stored["other"] for stored in cards.values_list("vehicles", flat=True) if stored and stored["other"]]
    if not faced or faced[0]["id"] == own.id:
        return NamedVehicles(own, UNLISTED_OTHER)
    if not faced[0]["id"]:
        return NamedVehicles(own, Vehicle(**faced[0]))
    return NamedVehicles(own, known.get(faced[0]["id"], UNLISTED_OTHER))


def stored_vehicles(named: NamedVehicles) -> StoredVehicles:
    return StoredVehicles(
        own=_stored(named.own), other=_stored(named.other) if named.other else None, terrain=named.terrain
    )


def _stored(vehicle: Vehicle) -> dict[str, Any]:
    return asdict(Vehicle(vehicle.id, vehicle.name, is_secret=True) if vehicle.is_secret else vehicle)
