"""The fields that name a card's vehicles, the card's line about them, and a vehicle's condition on the sheet."""

from dataclasses import dataclass

from moves.rules import driving
from moves.rules.driving import ON_FOOT, NamedVehicles, Vehicle
from moves.rules.schema import Move
from moves.rules.words import number
from sheets.harm import fighters
from sheets.models import Character, Roll, Trapping
from sheets.rolls.presenters.fields import FieldOption
from sheets.vehicles import queries
from sheets.vehicles.forms import LEAST, MOST, NUMBERS, UNLISTED


@dataclass(frozen=True)
class TypedNumber:
    name: str
    label: str
    full_label: str
    value: int
    least: int = LEAST
    most: int = MOST


@dataclass(frozen=True)
class VehicleField:
    legend: str
    name: str
    options: list[FieldOption]
    # For a vehicle that isn't listed.
    numbers: list[TypedNumber]


@dataclass(frozen=True)
class VehicleFields:
    vehicles: list[VehicleField]
    terrain: int | None


def present_vehicle_fields(character: Character, move: Move, named: NamedVehicles) -> VehicleFields:
    already_named = tuple(vehicle.id for vehicle in (named.own, named.other) if vehicle)
    known = list(queries.known_vehicles(character, already_named).values())
    if driving.may_be_on_foot(move):
        fields = [_field("own", "Setting off from", [ON_FOOT, *known], named.own, move)]
    else:
        fields = [_field("own", "Your vehicle", known, named.own, move)]
    if named.other:
        # Their own are the least likely here.
        owned = {trapping.id for trapping in character.sheet.of_kind("vehicle")}
        others = sorted(known, key=lambda vehicle: vehicle.id in owned)
        fields.append(_field("other", "The other vehicle", others, named.other, move))
    return VehicleFields(fields, named.terrain if driving.has_terrain(move) else None)


def _field(side: str, legend: str, vehicles: list[Vehicle], chosen: Vehicle, move: Move) -> VehicleField:
    used = driving.numbers_used(move)
    options = [FieldOption(each.id, _label(each, used), is_chosen=each.id == chosen.id) for each in vehicles]
    is_unlisted = not any(option.is_chosen for option in options)
    options.append(FieldOption(UNLISTED, "One that isn’t listed", is_chosen=is_unlisted))
    numbers = [
        TypedNumber(
            f"{side}_{name}", NUMBERS[name], f"{legend}: {NUMBERS[name]}", getattr(chosen, name) if is_unlisted else 0
        )
        for name in used
    ]
    return VehicleField(legend, f"{side}_vehicle", options, numbers)


def _label(vehicle: Vehicle, numbers_used: list[str]) -> str:
    if vehicle.is_secret or vehicle == ON_FOOT or not numbers_used:
        return vehicle.name
    figures = [f"{driving.NUMBER_NAMES[name]} {number(getattr(vehicle, name))}" for name in numbers_used]
    return f"{vehicle.name} ({', '.join(figures)})"


def vehicles_line(roll: Roll) -> str:
    """Such as "In Vesper’s Roadhog". The other is the card's target."""
    named = roll.named_vehicles
    if named is None:
        return ""
    phrases = []
    if named.own == ON_FOOT:
        phrases.append(ON_FOOT.name)
    elif named.own.id:
        phrases.append(f"{'From' if driving.may_be_on_foot(roll.move) else 'In'} {named.own.name}")
    if driving.has_terrain(roll.move):
        phrases.append(f"The terrain can deal {named.terrain}-harm")
    return " · ".join(phrases)


def condition_of(trapping: Trapping) -> str:
    """Empty unless it is a harmed vehicle, in an edition with a table for that."""
    if trapping.plan.kind != "vehicle" or (rules := trapping.character.table.rules.vehicles) is None:
        return ""
    row = rules.damage_row("vehicle", fighters.harm_on(trapping))
    return f"{row.condition}. {row.text}" if row else ""
