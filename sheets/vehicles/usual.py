"""The vehicles that are meant when nobody says which."""

from collections.abc import Iterable

from moves.rules.driving import ON_FOOT, NamedVehicles, Vehicle, may_be_on_foot
from moves.rules.schema import Move
from sheets.harm import fighters
from sheets.models import Character
from sheets.vehicles.queries import (
    UNLISTED_OTHER,
    UNLISTED_OWN,
    VehicleRow,
    cards_this_session,
    driven_this_session,
    known_vehicles,
    row_of,
)

# How many of their cards are searched for a vehicle that is still at the table.
REMEMBERED = 20


def last_driven(character: Character) -> VehicleRow | None:
    """For a hit with a vehicle, which needs one that is at the table. Earlier sessions don't count."""
    for vehicle_id in _likeliest_ids(character):
        row = row_of(character.table, vehicle_id)
        if row and not fighters.is_secret(row):
            return row
    return None


def usual_vehicles(character: Character, move: Move) -> NamedVehicles:
    """For a card, which can also name a vehicle that is only typed numbers."""
    known = known_vehicles(character)
    own = _usual_own(character, move, known)
    if move.vehicles != "both":
        return NamedVehicles(own)
    return NamedVehicles(own, _last_faced(character, own, known))


def _likeliest_ids(character: Character, named_earlier: Iterable[Vehicle] = ()) -> list[str]:
    """Those driven this session, then any that were named earlier, and then their own."""
    owned = character.sheet.of_kind("vehicle")
    return [*driven_this_session(character), *(each.id for each in named_earlier), *(each.id for each in owned)]


def _usual_own(character: Character, move: Move, known: dict[str, Vehicle]) -> Vehicle:
    named_earlier = _own_on_latest_cards(character)
    for vehicle_id in _likeliest_ids(character, named_earlier):
        if vehicle_id in known:
            return known[vehicle_id]
    if may_be_on_foot(move):
        return ON_FOOT
    typed = [vehicle for vehicle in named_earlier if not vehicle.id]
    return typed[0] if typed else UNLISTED_OWN


def _own_on_latest_cards(character: Character) -> list[Vehicle]:
    cards = character.rolls.filter(event__undone_by="", vehicles__isnull=False).reverse()
    latest = cards.values_list("vehicles", flat=True)[:REMEMBERED]
    return [Vehicle(**stored["own"]) for stored in latest if stored]


def _last_faced(character: Character, own: Vehicle, known: dict[str, Vehicle]) -> Vehicle:
    """This session."""
    cards = cards_this_session(character.table).filter(character=character, vehicles__isnull=False).reverse()
    faced = [stored["other"] for stored in cards.values_list("vehicles", flat=True) if stored and stored["other"]]
    if not faced:
        return UNLISTED_OTHER
    last = Vehicle(**faced[0])
    if last.id == own.id:
        return UNLISTED_OTHER
    return known.get(last.id, UNLISTED_OTHER) if last.id else last
