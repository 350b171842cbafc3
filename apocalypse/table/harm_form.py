"""One side of the MC's harm form."""

from dataclasses import replace
from typing import Any

from django import forms

from apocalypse.table.actions.harm import Attack, Hit, Scenery, aim
from apocalypse.table.arena import BODY, Arena
from campaigns.forms import Line, Number
from campaigns.models import Threat
from moves.rules.harm import SIZES, Blow
from sheets.forms.harm import HARM_TYPES
from sheets.models import Character, Machine


class BlowForm(forms.Form):
    amount = Number(0, 20, label="Harm")
    less = Number(0, 20, label="Less", required=False)
    ap = forms.BooleanField(required=False)
    harm_type = forms.ChoiceField(choices=HARM_TYPES, required=False)
    weapon = Line(200, required=False)
    size = Number(0, len(SIZES) - 1, required=False)
    target_size = Number(0, len(SIZES) - 1, required=False)

    body = forms.ChoiceField(choices=BODY, required=False)
    shuts_down = forms.BooleanField(required=False)
    past_laminate = forms.BooleanField(required=False)
    scenery_armor = Number(0, 20, label="Its armor", required=False)
    scenery_massive = Number(0, 9, label="Its Massive", required=False)

    def __init__(self, data: Any, arena: Arena, prefix: str) -> None:
        super().__init__(data, prefix=prefix)
        self.arena, self.known = arena, arena.targets
        ids = [(id, row.title) for id, row in self.known.items()]
        gone = {"invalid_choice": "One of them is no longer at the table."}
        self.attackers = [(id, name) for id, name in ids if isinstance(self.known[id], Character | Threat | Machine)]
        offers = [
            (f"{each.id}-{index}", "") for each in arena.characters for index in range(len(each.sheet.armor_offers))
        ]
        self.fields["targets"] = forms.MultipleChoiceField(choices=ids, required=False, label="To", error_messages=gone)
        self.fields["attacker"] = forms.ChoiceField(
            choices=self.attackers, required=False, label="From", error_messages=gone
        )
        self.fields["armor"] = forms.MultipleChoiceField(choices=offers, required=False)
        systems = [(f"{machine.id}-{key}", "") for machine in arena.machines for key in machine.systems]
        self.fields["disables"] = forms.MultipleChoiceField(choices=systems, required=False)
        self.fields["reaches_pilot"] = forms.MultipleChoiceField(choices=ids, required=False)

    def _ticked(self, field: str, id: str) -> list[str]:
        return [key.removeprefix(f"{id}-") for key in self.cleaned_data[field] if key.startswith(id)]

    def _hit(self, attack: Attack, id: str) -> Hit:
        given, target = self.cleaned_data, self.known[id]
        if isinstance(target, Scenery):
            target = replace(target, armor=given["scenery_armor"] or 0, massive=given["scenery_massive"] or 0)
        hit = aim(attack, target, [int(place) for place in self._ticked("armor", id)])
        return replace(hit, reaches_pilot=id in given["reaches_pilot"], disables=self._ticked("disables", id))

    @property
    def is_blank(self) -> bool:
        """The harm in return, before anyone has said what it is."""
        given = self.cleaned_data
        said = any(given[name] for name in ("amount", "weapon", "attacker", "body"))
        return self.prefix == "back" and not said and given["harm_type"] in ("", "harm")

    def named_hits(self) -> list[tuple[str, Hit]]:
        return [(self.arena.name_of(hit.target), hit) for hit in self.hits()] if self.is_valid() else []

    def hits(self) -> list[Hit]:
        if self.is_blank:
            return []
        given = self.cleaned_data
        # A body's harm is fixed by what it strikes, so there the number is only what the picks add.
        extras = [("picked", given["amount"] if given["body"] else 0), ("picked", -(given["less"] or 0))]
        blow = Blow(
            given["amount"],
            given["ap"],
            given["harm_type"] or "harm",
            given["size"] or 0,
            given["weapon"],
            tuple(each for each in extras if each[1]),
        )
        attacker: Any = self.known.get(given["attacker"])
        attack = Attack(
            blow, attacker, given["target_size"], given["body"], given["shuts_down"], not given["past_laminate"]
        )
        return [self._hit(attack, id) for id in dict.fromkeys(given["targets"])]
