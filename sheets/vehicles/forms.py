from dataclasses import replace
from typing import Any

from django import forms

from campaigns.forms import NumberField
from moves.rules.driving import ON_FOOT, NamedVehicles, Vehicle, may_be_on_foot
from moves.rules.errors import Refused
from moves.rules.schema import Move
from sheets.bounds import MOST_HARM
from sheets.models import Character
from sheets.vehicles import queries

# In place of an id, for a vehicle that is only the numbers typed beside it.
UNLISTED = "unlisted"
NUMBERS = {"speed": "Speed", "handling": "Handling", "massive": "Massive"}
LEAST, MOST = -9, 20


class VehiclesForm(forms.Form):
    own_vehicle = forms.SlugField(label="Your vehicle", required=False)
    other_vehicle = forms.SlugField(label="The other vehicle", required=False)
    terrain = NumberField(0, MOST_HARM, label="The terrain’s harm", required=False)

    def __init__(self, data: Any) -> None:
        super().__init__(data)
        for side in ("own", "other"):
            for name, label in NUMBERS.items():
                self.fields[f"{side}_{name}"] = NumberField(LEAST, MOST, label=label, required=False)

    def named(self, character: Character, move: Move, usual: NamedVehicles) -> NamedVehicles:
        """Whatever the form leaves out is as in `usual`."""
        given = self.cleaned_data
        known = queries.known_vehicles(character, (given["own_vehicle"], given["other_vehicle"]))
        on_foot = {ON_FOOT.id: ON_FOOT} if may_be_on_foot(move) else {}
        own = self._vehicle("own", known | on_foot, usual.own, queries.UNLISTED_OWN)
        other = self._vehicle("other", known, usual.other, queries.UNLISTED_OTHER) if usual.other else None
        if other and other.id and other.id == own.id:
            raise Refused(f"{own.name} can’t be both vehicles. Pick another for one of them.")
        return NamedVehicles(own, other, usual.terrain if given["terrain"] is None else given["terrain"])

    def _vehicle(self, side: str, known: dict[str, Vehicle], usual: Vehicle, unlisted: Vehicle) -> Vehicle:
        given = self.cleaned_data
        chosen = given[f"{side}_vehicle"] or usual.id
        if not chosen:
            return usual
        if chosen == UNLISTED:
            speed, handling, massive = (given[f"{side}_{name}"] or 0 for name in NUMBERS)
            return replace(unlisted, speed=speed, handling=handling, massive=massive)
        if chosen not in known:
            raise Refused(f"{self[f'{side}_vehicle'].label}: It is no longer at the table. Pick another.")
        return known[chosen]
