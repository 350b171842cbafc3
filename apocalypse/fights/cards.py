"""What a fight's card says about who deals and takes its harm."""

from moves.rules.dice import Band
from moves.rules.schema import Option
from moves.rules.schema.effects import TAKES_THE_HARM
from sheets.harm.fighters import Target, gangs_and_rides
from sheets.models import Character, LostSword, Roll
from sheets.rolls.open_cards import latest_card, partner_of
from sheets.vehicles.borrowing import borrowed


def open_fight(character: Character) -> Roll | None:
    """Their latest roll, if it trades harm and they have yet to take what comes back."""
    latest = latest_card(character)
    return latest if latest and latest.trades_harm and not latest.harm_returned else None


def fight_against(character: Character, card: Roll | None, attacker: Character | None) -> Roll | None:
    """Their own card that a blow answers. `card` is the blow's, if it has one."""
    partner = partner_of(card)
    if partner and partner.character_id == character.id:
        return partner
    fight = open_fight(character)
    if opponents := partner_of(fight):
        # It is waiting for one blow, and no other takes that one's place.
        return fight if card is None and attacker and attacker.id == opponents.character_id else None
    return fight


def card_in_return(card: Roll, enemy: Character) -> Roll | None:
    """The enemy's card in the same exchange, or else their latest, if the roller is yet to take its harm."""
    partner = partner_of(card)
    if partner and partner.character_id == enemy.id:
        return partner
    latest = latest_card(enemy)
    if latest is None or latest.target_id != card.character_id or partner_of(latest):
        return None
    return latest if latest.deals_harm and not latest.harm_dealt else None


def struck_by(card: Roll) -> str:
    """The id of whatever takes the card's harm. An opponent who rolled too takes it on what they fight with."""
    partner = partner_of(card)
    if partner and partner.character and not card.aimed_at:
        return taker_of(partner, partner.character).id
    return card.aimed_at or card.target_id or ""


def lost_sword_behind(card: Roll, roller: Character) -> LostSword | None:
    """The Lost Sword whose weapon or body the card uses, even if they have climbed out of it since."""
    weapon_id = card.weapon.id if card.weapon else ""
    built = [each for each in roller.lost_swords.all() if not each.building] if roller.table.rules.lost_swords else []
    lost_swords = sorted(built, key=lambda each: not each.in_cockpit)
    return next((lost_sword for lost_sword in lost_swords if weapon_id in (lost_sword.id, *lost_sword.systems)), None)


def taker_of(card: Roll, roller: Character) -> Target:
    """Who takes the harm in return: the roller, or the Lost Sword, gang or vehicle that they fight with."""
    weapon_id = card.weapon.id if card.weapon else ""
    for trapping in gangs_and_rides(roller):
        if trapping.id == weapon_id:
            return trapping
    return borrowed(roller, weapon_id) or lost_sword_behind(card, roller) or roller.lost_sword or roller


def fights_on(card: Roll, roller: Character, fighter: Target) -> bool:
    """Whether this is the roller, or what they fight with."""
    return fighter.id in (roller.id, taker_of(card, roller).id)


def awaits_its_target(card: Roll) -> bool:
    """Whether the card has harm that its target is yet to take."""
    if not card.deals_harm or card.harm_dealt or card.harm_put_off:
        return False
    if card.move.deals_on != "hit" and card.awaiting:
        return False  # picks that may change the harm come first
    if card.band == Band.FULL and not card.result.choices:
        return True  # it leaves them no way out
    options: list[Option] = [option for listed in card.move.lists.values() for option in listed]
    is_their_choice = any(option.mark == TAKES_THE_HARM for option in options)
    return not is_their_choice or TAKES_THE_HARM in card.marks
