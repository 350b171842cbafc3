"""What the MC's harm form can be filled in from: a card, or a weapon."""

import json
from typing import Any

from apocalypse.fights import attacks, typed_returns
from apocalypse.fights.attacks import Attack
from apocalypse.fights.cards import struck_by, taker_of
from apocalypse.fights.harm_form.menus import NPCS, SCENE
from apocalypse.fights.impacts import impact_values
from moves.rules.harm import Blow, rated
from moves.rules.words import signed
from sheets.harm.fighters import Fighters
from sheets.models import Roll

# A side's values, by field name.
Fill = dict[str, Any]
# In groups, each label with the JSON that it fills its side with.
Weapons = dict[str, list[tuple[str, str]]]

USUAL_ATTACK = Attack(Blow(2))


def fill_of(attack: Attack) -> Fill:
    blow = attack.blow
    counted = blow.extras if blow.harm_type == "harm" and not blow.impact else ()
    extras = [f"({signed(amount)} {reason})" for reason, amount in counted]
    return {
        "attacker": attack.attacker.id if attack.attacker else "",
        "weapon": " ".join([blow.weapon, *extras]),
        "weapon_id": attack.weapon_id,
        "amount": blow.total,
        "ap": blow.ap,
        "harm_type": blow.harm_type,
        "size": blow.size,
        "body": attack.body,
        "shuts_down": attack.shuts_down,
        **impact_values(blow),
    }


def from_card(card: Roll, fighters: Fighters) -> list[Fill]:
    """Each side of a fight's card. One that has been dealt, when the other hasn't, is left out."""
    attack = attacks.from_card(card)
    if attack is None or card.character is None:
        return [fill_of(USUAL_ATTACK) | {"targets": [card.character_id]}]
    target_id = struck_by(card)
    out = fill_of(attack) | {"targets": [target_id] if target_id in fighters.by_id else []}
    if not card.trades_harm:
        return [out]
    back = {
        "targets": [taker_of(card, card.character).id],
        "amount": "",
        "size": "",
        "less": card.harm_spared,
        "left_out": card.harm_returned and not card.harm_dealt,
    }
    if blow := typed_returns.recalled(card):
        back |= {"weapon": blow.weapon, "amount": blow.harm, "ap": blow.ap, "harm_type": blow.harm_type}
        if blow.size:
            back["size"] = out["target_size"] = blow.size
    return [out | {"left_out": card.harm_dealt and not card.harm_returned}, back]


def weapons_in_play(fighters: Fighters) -> Weapons:
    """By who has them."""
    groups: dict[str, list[tuple[str, Attack]]] = {}
    for threat in fighters.npcs_on_offer():
        group = groups.setdefault(SCENE if threat.in_scene else NPCS, [])
        if driven := attacks.driven_by_the_mc(threat):
            group.append((f"{fighters.label_of(threat)}, as the weapon (Massive {threat.massive})", driven))
        if threat.deals:
            group.append((f"{fighters.label_of(threat)} ({threat.deals}-harm)", attacks.by_threat(threat)))
    for lost_sword in fighters.lost_swords:
        heading = f"{lost_sword.title}, {lost_sword.why_stopped}" if lost_sword.why_stopped else lost_sword.title
        group = groups.setdefault(heading, [])
        group += [(f"{lost_sword.title}: {label}", attack) for label, attack in attacks.by_lost_sword(lost_sword)]
    for character in fighters.characters:
        weapons = [] if character.lost_sword else character.sheet.weapons
        group = groups.setdefault(character.title, [])
        for weapon in weapons:
            if weapon.harm is not None:
                group.append((f"{character.title}: {weapon}", attacks.with_weapon(character, weapon)))
    return _as_options(groups, other_list="in_book")


def weapons_in_the_book(fighters: Fighters) -> Weapons:
    """By their harm."""
    weapons = [gear for gear in fighters.table.rules.gear.values() if gear.harm is not None]
    groups: dict[str, list[tuple[str, Attack]]] = {}
    for gear in sorted(weapons, key=lambda gear: (gear.harm_type, gear.harm, gear.name)):
        blow = Blow(gear.harm or 0, "ap" in gear.tags, gear.harm_type, weapon=gear.name)
        groups.setdefault(rated(blow.harm, blow.harm_type), []).append((gear.name, Attack(blow)))
    return _as_options(groups, other_list="in_play")


def _as_options(groups: dict[str, list[tuple[str, Attack]]], other_list: str) -> Weapons:
    """Choosing from one list clears the other."""
    return {
        heading: [(label, json.dumps(fill_of(attack) | {other_list: ""})) for label, attack in listed]
        for heading, listed in groups.items()
        if listed
    }
