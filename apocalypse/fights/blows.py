"""Reads an aim's attacker and target as the numbers that the pure calculation takes."""

from dataclasses import replace

from apocalypse.fights.aims import Aim
from campaigns import visibility
from campaigns.models import Threat
from moves.rules.fights import AimedBlow, Defender, SizeBoost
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
    attack, blow = aim.attack, aim.attack.blow
    if attack.weapon_id == UNARMED.id:
        blow = replace(blow, weapon="")
    # The working goes in everyone's log, so it names an attacker only once they are revealed.
    if isinstance(attack.attacker, Threat | LostSword) and not visibility.is_secret(attack.attacker):
        name = attack.attacker.title
        blow = replace(blow, weapon=name if blow.impact else f"{blow.weapon} from {name}".strip())
    size_boost = None
    if isinstance(attack.attacker, Character):
        size_boost = attack.attacker.sheet.size_boost(attack.weapon_id, outsized=attack.attacker.id in aim.outsized)
        if not blow.impact and all(led.id != attack.weapon_id for led in attack.attacker.sheet.gangs_and_vehicles):
            size_boost = size_boost or battle_size(attack.attacker, aim, fight)
    passenger = fighters.passenger_in(target) if aim.reaches_passenger else None
    return AimedBlow(
        blow,
        _defender(aim, target, in_charge, fight),
        size_boost,
        attack.body,
        fighters.defender_of(passenger) if passenger else None,
        attack.is_net,
        fighters.vehicle_rules_for(target),
    )


def _defender(aim: Aim, target: Target, in_charge: Character | None, fight: Roll | None) -> Defender:
    defender = fighters.defender_for_a_blow(target)
    if isinstance(target, Character):
        defender = replace(defender, armor=target.sheet.armor(aim.armor_offers))
        # A move can make one person count as a gang.
        if fight and fight.weapon and fight.weapon.armor is None:
            defender = replace(defender, size=fight.weapon.size)
    if isinstance(target, Trapping):
        offers = (aim.taken_by or in_charge or target.character).sheet.shared_armor_offers
        shared = sum(offer.amount for place, (_, offer) in offers.items() if place in aim.armor_offers)
        defender = replace(defender, armor=defender.armor + shared)
    if isinstance(target, Character | Trapping) and (owner := fighters.owner_of(target)):
        defender = replace(defender, size_boost=owner.sheet.size_boost(target.id, outsized=owner.id in aim.outsized))
    if isinstance(target, Character) and aim.size is None:
        defender = replace(defender, size_boost=defender.size_boost or battle_size(target, aim, fight))
    if fight:
        defender = replace(defender, spared=fight.harm_spared)
    if aim.less is not None:
        defender = replace(defender, spared=aim.less)
    if aim.size is not None and defender.kind == "person":
        defender = replace(defender, size=aim.size)
    return replace(defender, resists_ap=defender.resists_ap and not aim.past_laminate)
