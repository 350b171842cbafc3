"""Fighting with another player's vehicle, in an edition where a vehicle hits by tables of its own."""

from dataclasses import replace

from moves.rules import modifiers
from moves.rules.modifiers import Modifier
from moves.rules.sheet import Sheet
from moves.rules.weapons import Weapon, trapping_as_weapon
from sheets.harm import fighters
from sheets.models import Character, Trapping
from sheets.vehicles import queries


def others_vehicles(character: Character) -> list[Trapping]:
    if character.table.rules.vehicles is None:
        return []
    others = [other for other in fighters.Fighters(character.table).characters if other != character]
    return [row for other in others for row in other.trappings.all() if queries.is_vehicle(row)]


def as_weapon(vehicle: Trapping) -> Weapon:
    weapon = trapping_as_weapon(vehicle.built, vehicle.character.table.rules.vehicles)
    return replace(weapon, name=fighters.name_of(vehicle))


def weapons_of(character: Character) -> list[Weapon]:
    """Their own, and then those that they could borrow."""
    return [*character.sheet.weapons, *map(as_weapon, others_vehicles(character))]


def borrowed(character: Character, weapon_id: str) -> Trapping | None:
    """The vehicle with this id, if it is another player's."""
    row = queries.row_of(character.table, weapon_id) if character.table.rules.vehicles else None
    return row if isinstance(row, Trapping) and row.character_id != character.id else None


def in_use_by(character: Character) -> list[Trapping]:
    """Those that they have driven this session, even if the owner has taken the wheel back."""
    vehicles = others_vehicles(character)
    driven = queries.driven_this_session(character) if vehicles else []
    return [vehicle for vehicle in vehicles if vehicle.id in driven]


def usual_weapon(character: Character, sheet: Sheet, last_used: str) -> Weapon:
    """A borrowed vehicle stays their weapon until someone else drives it."""
    vehicle = borrowed(character, last_used)
    if vehicle and queries.driver_of(vehicle) == character:
        return as_weapon(vehicle)
    return sheet.usual_weapon(last_used)


def from_weapon(character: Character, sheet: Sheet, weapon: Weapon) -> list[Modifier]:
    """The driver's moves count, and a borrowed vehicle's own fittings."""
    vehicle = borrowed(character, weapon.id) if weapon.massive is not None else None
    return modifiers.from_weapon(sheet, weapon, vehicle.built if vehicle else None)
