"""Reads an aim's attacker and target as the numbers that the pure calculation takes."""

from dataclasses import replace

from apocalypse.fights.aims import Aim
from apocalypse.fights.attacks import Attack
from campaigns import visibility
from campaigns.models import Threat
from moves.rules.fights import AimedBlow, Defender, SizeBoost
from moves.rules.harm import Blow
from moves.rules.weapons import UNARMED
from sheets.harm import fighters
from sheets.harm.fighters import Target
from sheets.models import Character, LostSword, Roll, Trapping


def battle_size(character: Character, aim: Aim, fight: Roll | None) -> SizeBoost | None:
    """What makes them a gang by themselves, if a card or a ticked box says that this is a battle."""
    if character.id in aim.in_battle:
        return character.sheet.battle_size()
    return character.sheet.battle_size([card.move.group for card in (aim.attack.card, aim.answers, fight) if card])


def aimed_blow(aim: Aim, target: Target, in_charge: Character | None, fight: Roll | None) -> AimedBlow:
    passenger = fighters.passenger_in(target) if aim.reaches_passenger else None
    return AimedBlow(
        _named_for_the_log(aim.attack),
        _defender(aim, target, in_charge, fight),
        _attackers_size_boost(aim, fight),
        aim.attack.body,
        fighters.defender_of(passenger) if passenger else None,
        aim.attack.is_net,
        fighters.vehicle_rules_for(target),
    )


def _named_for_the_log(attack: Attack) -> Blow:
    """The working goes in everyone's log, so it names an attacker only once they are revealed."""
    blow = attack.blow
    if attack.weapon_id == UNARMED.id:
        blow = replace(blow, weapon="")
    if isinstance(attack.attacker, Threat | LostSword) and not visibility.is_secret(attack.attacker):
        name = attack.attacker.title
        blow = replace(blow, weapon=name if blow.impact else f"{blow.weapon} from {name}".strip())
    return blow


def _attackers_size_boost(aim: Aim, fight: Roll | None) -> SizeBoost | None:
    attack = aim.attack
    if not isinstance(attack.attacker, Character):
        return None
    sheet = attack.attacker.sheet
    boost = sheet.size_boost(attack.weapon_id, outsized=attack.attacker.id in aim.outsized)
    if attack.blow.impact or any(led.id == attack.weapon_id for led in sheet.gangs_and_vehicles):
        return boost
    return boost or battle_size(attack.attacker, aim, fight)


def _defender(aim: Aim, target: Target, in_charge: Character | None, fight: Roll | None) -> Defender:
    defender = fighters.defender_for_a_blow(target)
    if isinstance(target, Character):
        defender = _with_own_moves(defender, target, aim, fight)
    elif isinstance(target, Trapping):
        defender = _with_leaders_moves(defender, target, aim, in_charge)
    if fight:
        defender = replace(defender, spared=fight.harm_spared)
    return _as_set_by_hand(defender, aim)


def _with_own_moves(defender: Defender, character: Character, aim: Aim, fight: Roll | None) -> Defender:
    sheet = character.sheet
    size_boost = sheet.size_boost(character.id, outsized=character.id in aim.outsized)
    if aim.size is None:
        size_boost = size_boost or battle_size(character, aim, fight)
    # A move can make one person count as a gang.
    if fight and fight.weapon and fight.weapon.armor is None:
        defender = replace(defender, size=fight.weapon.size)
    return replace(defender, armor=sheet.armor(aim.armor_offers), size_boost=size_boost)


def _with_leaders_moves(defender: Defender, trapping: Trapping, aim: Aim, in_charge: Character | None) -> Defender:
    owner = trapping.character
    offers = (aim.taken_by or in_charge or owner).sheet.shared_armor_offers
    shared_armor = sum(offer.amount for place, (_, offer) in offers.items() if place in aim.armor_offers)
    size_boost = owner.sheet.size_boost(trapping.id, outsized=owner.id in aim.outsized)
    return replace(defender, armor=defender.armor + shared_armor, size_boost=size_boost)


def _as_set_by_hand(defender: Defender, aim: Aim) -> Defender:
    if aim.less is not None:
        defender = replace(defender, spared=aim.less)
    if aim.size is not None and defender.kind == "person":
        defender = replace(defender, size=aim.size)
    if aim.past_laminate:
        defender = replace(defender, resists_ap=False)
    return defender
