"""One side of the MC's harm form, and what it can be filled in from."""

import json
from dataclasses import dataclass
from typing import Any

from django import forms

from apocalypse.table.actions.harm import Hit, Target, aim
from apocalypse.table.scene import Scene
from campaigns.forms import Line, Number
from campaigns.models import Threat
from moves.rules.harm import SIZES, Blow, rated
from moves.rules.modifiers import from_weapon
from moves.rules.sheet import Weapon
from moves.rules.words import signed
from sheets.forms.harm import HARM_TYPES
from sheets.models import Character, Roll

Fill = dict[str, Any]


def fill_of(blow: Blow, attacker: str = "") -> Fill:
    name = " ".join([blow.weapon, *(f"({signed(amount)} {reason})" for reason, amount in blow.extras)])
    return {
        "attacker": attacker,
        "weapon": name,
        "amount": blow.total,
        "ap": blow.ap,
        "harm_type": blow.harm_type,
        "size": blow.size,
    }


def _blow_with(character: Character, weapon: Weapon) -> Blow:
    always = [each for each in from_weapon(character.sheet, weapon) if each.on]
    extras = tuple((each.label, each.harm) for each in always if each.harm)
    ap = "ap" in weapon.tags or any(each.ap for each in always)
    return Blow(weapon.harm or 0, ap, weapon.harm_type, weapon.size, weapon.name, extras)


def _threat_fill(threat: Threat) -> Fill:
    return fill_of(Blow(threat.deals, size=threat.size), threat.id)


@dataclass
class Arena:
    """Everyone who can deal or take harm at a table."""

    scene: Scene
    threats: list[Threat]

    @property
    def characters(self) -> list[Character]:
        return [each for each in self.scene.with_their("items", "trappings") if not each.fate and not each.step]

    @property
    def targets(self) -> dict[str, Target]:
        led = {weapon.id for each in self.characters for weapon in each.sheet.weapons if weapon.armor is not None}
        trappings = [trapping for each in self.characters for trapping in each.trappings.all() if trapping.id in led]
        rows: list[Target] = [*self.characters, *self.threats, *trappings]
        return {row.id: row for row in rows}

    @property
    def armory(self) -> dict[str, list[tuple[str, str]]]:
        """Weapons to pick from, in groups, each with the values that it fills the form with."""
        groups = {"NPCs": [(f"{each.title} ({each.deals}-harm)", _threat_fill(each)) for each in self.threats]}
        for character in self.characters:
            armed = [weapon for weapon in character.sheet.weapons if weapon.harm is not None]
            fills = [
                (f"{character.title}: {weapon}", fill_of(_blow_with(character, weapon), character.id))
                for weapon in armed
            ]
            groups.setdefault("The characters’", []).extend(fills)
        groups["From the book"] = [
            (
                f"{gear.name} ({rated(gear.harm, gear.harm_type)})",
                fill_of(Blow(gear.harm, "ap" in gear.tags, gear.harm_type, weapon=gear.name)),
            )
            for gear in sorted(self.scene.table.rules.gear.values(), key=lambda gear: gear.name)
            if gear.harm is not None
        ]
        return {
            name: [(label, json.dumps(fill)) for label, fill in dict(fills).items()]
            for name, fills in groups.items()
            if fills
        }

    def returned_by(self, target: Target | None) -> Fill:
        """What someone hits back with."""
        if isinstance(target, Character):
            weapons = target.sheet.weapons
            return fill_of(
                _blow_with(target, next((each for each in weapons if each.id == target.wielding), weapons[0])),
                target.id,
            )
        return _threat_fill(target) if isinstance(target, Threat) else fill_of(Blow(2))

    def from_card(self, roll: Roll) -> list[Fill]:
        """Both sides of a fight's card."""
        if roll.blow is None or roll.weapon is None:
            return [fill_of(Blow(2)) | {"targets": [roll.character_id]}]
        sides = [fill_of(roll.blow, roll.character_id or "") | {"targets": [roll.target_id] if roll.target_id else []}]
        if roll.move.fight == "exchange":
            taker = roll.weapon.id if roll.weapon.id in self.targets else roll.character_id
            size = roll.weapon.size if taker == roll.character_id and roll.weapon.size else ""
            back = self.returned_by(self.targets.get(roll.target_id or ""))
            sides.append(back | {"targets": [taker], "less": roll.harm_spared, "target_size": size})
        return sides


class BlowForm(forms.Form):
    amount = Number(0, 20, label="Harm")
    less = Number(0, 20, label="Less", required=False)
    ap = forms.BooleanField(required=False)
    harm_type = forms.ChoiceField(choices=HARM_TYPES, required=False)
    weapon = Line(200, required=False)
    size = Number(0, len(SIZES) - 1, required=False)
    target_size = Number(0, len(SIZES) - 1, required=False)

    def __init__(self, data: Any, arena: Arena, prefix: str) -> None:
        super().__init__(data, prefix=prefix)
        self.known = arena.targets
        ids = [(id, row.title) for id, row in self.known.items()]
        gone = {"invalid_choice": "One of them is no longer at the table."}
        self.attackers = [(id, name) for id, name in ids if isinstance(self.known[id], Character | Threat)]
        offers = [
            (f"{each.id}-{index}", "") for each in arena.characters for index in range(len(each.sheet.armor_offers))
        ]
        self.fields["targets"] = forms.MultipleChoiceField(choices=ids, required=False, label="To", error_messages=gone)
        self.fields["attacker"] = forms.ChoiceField(
            choices=self.attackers, required=False, label="From", error_messages=gone
        )
        self.fields["armor"] = forms.MultipleChoiceField(choices=offers, required=False)

    def hits(self) -> list[Hit]:
        given = self.cleaned_data
        spared = (("picked", -given["less"]),) if given["less"] else ()
        blow = Blow(
            given["amount"], given["ap"], given["harm_type"] or "harm", given["size"] or 0, given["weapon"], spared
        )
        attacker: Any = self.known.get(given["attacker"])
        return [
            aim(
                blow,
                attacker,
                self.known[id],
                given["target_size"],
                [int(key.rpartition("-")[2]) for key in given["armor"] if key.startswith(id)],
            )
            for id in dict.fromkeys(given["targets"])
        ]
