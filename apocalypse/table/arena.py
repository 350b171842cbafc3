"""Who can deal or take harm, and what the MC's harm form can be filled in from."""

import json
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from apocalypse.table.actions.harm import SCENERY, Target
from apocalypse.table.scene import Scene
from campaigns.models import Threat
from moves.rules.harm import Blow, rated
from moves.rules.modifiers import from_weapon
from moves.rules.sheet import Weapon
from moves.rules.words import signed
from sheets.models import Character, Machine, Roll, Trapping

Fill = dict[str, Any]
# In groups, each with the values that it fills the form with.
Weapons = dict[str, list[tuple[str, str]]]
BODY = (("", "No"), ("purpose", "on purpose"), ("accident", "by accident"))


def fill_of(blow: Blow, attacker: str = "") -> Fill:
    name = " ".join([blow.weapon, *(f"({signed(amount)} {reason})" for reason, amount in blow.extras)])
    return {
        "attacker": attacker,
        "weapon": name,
        "amount": blow.total,
        "ap": blow.ap,
        "harm_type": blow.harm_type,
        "size": blow.size,
        "body": "",
        "shuts_down": False,
    }


def _blow_with(character: Character, weapon: Weapon) -> Blow:
    always = [each for each in from_weapon(character.sheet, weapon) if each.on]
    extras = tuple((each.label, each.harm) for each in always if each.harm)
    ap = "ap" in weapon.tags or any(each.ap for each in always)
    return Blow(weapon.harm or 0, ap, weapon.harm_type, weapon.size, weapon.name, extras)


def _as_mounted(machine: Machine | None, weapon: Weapon, fill: Fill) -> Fill:
    """Adds what is special about a Lost Sword's own weapons."""
    if machine is None:
        return fill
    system = machine.swords.systems.get(weapon.id)
    if machine.stopped and not system and weapon.id != machine.id:
        return fill
    return fill | {
        "attacker": machine.id,
        "shuts_down": bool(system and system.shuts_down),
        "body": "purpose" * (weapon.id == machine.id),
    }


def _machine_fills(machine: Machine) -> list[tuple[str, Fill]]:
    weapons = machine.build.weapons(machine.pilot.sheet.carried if machine.pilot else ())
    blows = [
        (weapon, Blow(weapon.harm or 0, "ap" in weapon.tags, weapon.harm_type, weapon=weapon.name))
        for weapon in weapons
    ]
    fills = [(f"{machine.title}: {weapon}", _as_mounted(machine, weapon, fill_of(blow))) for weapon, blow in blows]
    return fills + [
        (f"{machine.title}: its body, {how}", fill_of(Blow(0), machine.id) | {"body": key}) for key, how in BODY[1:]
    ]


def _threat_fill(threat: Threat) -> Fill:
    return fill_of(Blow(threat.deals, size=threat.size), threat.id)


def _as_options(groups: dict[str, list[tuple[str, Fill]]], clears: str) -> Weapons:
    """`clears` is the form's other list of weapons."""
    return {
        name: [(label, json.dumps(fill | {clears: ""})) for label, fill in dict(fills).items()]
        for name, fills in groups.items()
        if fills
    }


@dataclass
class Arena:
    """Everyone who can deal or take harm at a table."""

    scene: Scene
    threats: list[Threat]
    machines: list[Machine]

    @property
    def characters(self) -> list[Character]:
        return [each for each in self.scene.with_their("trappings") if not each.fate and not each.step]

    @cached_property
    def targets(self) -> dict[str, Target]:
        led = {weapon.id for each in self.characters for weapon in each.sheet.weapons if weapon.armor is not None}
        trappings = [trapping for each in self.characters for trapping in each.its["trappings"] if trapping.id in led]
        rows: list[Target] = [
            *self.characters,
            *self.threats,
            *trappings,
            *self.machines,
            *(SCENERY if self.machines else ()),
        ]
        return {row.id: row for row in rows}

    def name_of(self, target: Target) -> str:
        """Two characters can each have a "Gang"."""
        if isinstance(target, Trapping):
            return f"{self.scene.characters[target.character_id].title}’s {target.title}"
        return target.title

    @property
    def armory(self) -> Weapons:
        """The weapons in play, by who has them."""
        npcs = [each for each in self.threats if each.deals]
        groups = {"NPCs": [(f"{each.title} ({each.deals}-harm)", _threat_fill(each)) for each in npcs]}
        for machine in self.machines:
            name = f"{machine.title}, {machine.stopped}" if machine.stopped else machine.title
            groups.setdefault(name, []).extend(_machine_fills(machine))
        for character in (each for each in self.characters if not each.machine):
            armed = [weapon for weapon in character.sheet.weapons if weapon.harm is not None]
            groups.setdefault(character.title, []).extend(
                (f"{character.title}: {weapon}", fill_of(_blow_with(character, weapon), character.id))
                for weapon in armed
            )
        return _as_options(groups, clears="in_book")

    @property
    def book(self) -> Weapons:
        """The edition's weapons, by their harm."""
        groups: dict[str, list[tuple[str, Fill]]] = {}
        for gear in sorted(
            self.scene.table.rules.gear.values(), key=lambda gear: (gear.harm_type, gear.harm or 0, gear.name)
        ):
            if gear.harm is not None:
                fill = fill_of(Blow(gear.harm, "ap" in gear.tags, gear.harm_type, weapon=gear.name))
                groups.setdefault(rated(gear.harm, gear.harm_type), []).append((gear.name, fill))
        return _as_options(groups, clears="in_play")

    def returned_by(self, target: Target | None) -> Fill:
        """What someone hits back with: nothing, until it is known who they are."""
        if isinstance(target, Machine):
            return fill_of(Blow(0)) if target.stopped else _machine_fills(target)[0][1]
        if isinstance(target, Character):
            return fill_of(_blow_with(target, target.sheet.usual_weapon(target.wielding)), target.id)
        if isinstance(target, Trapping):
            leader = next(each for each in self.characters if each.id == target.character_id)
            weapon = next(each for each in leader.sheet.weapons if each.id == target.id)
            return fill_of(_blow_with(leader, weapon), leader.id)
        return _threat_fill(target) if isinstance(target, Threat) else fill_of(Blow(0))

    def from_card(self, roll: Roll) -> list[Fill]:
        """Both sides of a fight's card."""
        if roll.blow is None or roll.weapon is None:
            return [fill_of(Blow(2)) | {"targets": [roll.character_id]}]
        machine = roll.character.machine if roll.character else None
        out = _as_mounted(machine, roll.weapon, fill_of(roll.blow, roll.character_id or ""))
        sides = [out | {"targets": [roll.target_id] if roll.target_id else []}]
        if roll.move.fight == "exchange":
            taker = machine.id if machine else roll.weapon.id if roll.weapon.id in self.targets else roll.character_id
            size = roll.weapon.size if taker == roll.character_id and roll.weapon.size else ""
            back = self.returned_by(self.targets.get(roll.target_id or ""))
            sides.append(back | {"targets": [taker], "less": roll.harm_spared, "target_size": size})
        return sides
