"""The move editor's fields for a fight and for vehicles. Each is shown only once it can matter."""

from typing import Any

from moves.rules.driving import VehicleHarm, needs_two_vehicles
from moves.rules.errors import Refused
from moves.rules.schema import Edition, Move
from moves.rules.schema.effects import TAKES_THE_HARM
from sheets.custom_playbooks.editors import effect_menus
from sheets.drafts.fields import Field, Section
from sheets.drafts.values import Values

FIGHTS = (("", "Not a fight"), ("attack", "Deal your harm"), ("exchange", "Both sides deal harm"))
DEALS_ON = (("hit", "On a hit"), ("any", "Whatever is rolled"), ("pick", "If an option says so"))
VEHICLES = (("", "None"), ("own", "Your own"), ("both", "Yours and another"))
ONE_ADDS = (("", "Nothing"), ("speed", "Your speed"), ("handling", "Your handling"), ("massive", "Your Massive"))
TWO_ADD = (("relative_speed", "Your speed, less theirs"), ("speed_gap", "Minus the gap in speed"))


def section(values: Values, base: Move, rules: Edition) -> Section:
    """It has no fields in an edition with no use for them. They default to `base`, which older drafts rely on."""
    vehicle_fields = _vehicle_fields(values, base) if rules.vehicles else []
    names_two_vehicles = bool(vehicle_fields) and vehicle_fields[0].value == "both"
    may_fight = effect_menus.has_battle_moves(rules) and not names_two_vehicles
    fight_fields = _fight_fields(values, base) if may_fight else []
    hint = "The other vehicle’s driver is the move’s target." if names_two_vehicles else ""
    return Section("Vehicles and fighting" if rules.vehicles else "Fighting", vehicle_fields + fight_fields, hint)


def _vehicle_fields(values: Values, base: Move) -> list[Field]:
    vehicles = values.select("vehicles", "Vehicles on the card", VEHICLES, base.vehicles or "")
    if not (vehicles.value and values.get("stat")):
        return [vehicles]
    additions = ONE_ADDS + TWO_ADD if vehicles.value == "both" else ONE_ADDS
    return [vehicles, values.select("vehicles_add", "Add to the dice", additions, base.vehicles_add or "")]


def _fight_fields(values: Values, base: Move) -> list[Field]:
    fight = values.select("fight", "Fighting", FIGHTS, base.fight or "")
    fields = [fight]
    if fight.value:
        fields.append(values.select("deals_on", "Harm is dealt", DEALS_ON, base.deals_on))
    if fight.value == "exchange":
        fields.append(values.switch("rounds", "Goes on until both stop", base.rounds))
    return fields


def build(values: Values, base: Move, rules: Edition) -> dict[str, Any]:
    """The move's fields. Those that this edition never shows stay as they were."""
    said = {field.key: field.value for field in section(values, base, rules).fields}
    content = {name: getattr(base, name) for name in ("vehicles", "vehicles_add", "fight", "deals_on", "rounds")}
    if rules.vehicles:
        content["vehicles"] = said["vehicles"] or None
        content["vehicles_add"] = said.get("vehicles_add") or None
    if effect_menus.has_battle_moves(rules):
        content["fight"] = said.get("fight") or None
        content["deals_on"] = said.get("deals_on", "hit")
        content["rounds"] = bool(said.get("rounds"))
    return content


def check(move: Move) -> None:
    """A file is refused for these too, but in the names of its fields."""
    harms = [effect for effect in move.possible_effects if isinstance(effect, VehicleHarm)]
    if move.vehicles != "both" and any(map(needs_two_vehicles, harms)):
        raise Refused("An effect needs two vehicles. Set “Vehicles on the card” to “Yours and another”.")
    if harms and not move.vehicles:
        raise Refused("An effect harms your vehicle. Set “Vehicles on the card” to “Your own”.")
    if move.vehicles == "both" and (move.stat == "hx" or move.once == "target"):
        raise Refused("A move with two vehicles can’t roll Hx, or be made once on each target.")
    if move.deals_on == "pick" and not move.has_option_marked(TAKES_THE_HARM):
        raise Refused("Turn on “Deals the harm” for one of the options.")
