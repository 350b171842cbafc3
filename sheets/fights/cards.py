"""What a fight's card says about who deals and takes its harm."""

from moves.rules.schema import Option
from sheets.fights.fighters import Target, gangs_and_rides
from sheets.models import Character, Roll

# Marks an option by which a target chooses to take the attack.
TAKES_IT = "harm"


def open_fight(character: Character) -> Roll | None:
    """Their latest roll, if it trades harm and they have yet to take what comes back."""
    session = character.table.sessions.last()
    since = session.latest_turn if session else 0
    standing = character.rolls.filter(event__undone_by="", event__position__gt=since, parent=None)
    latest = standing.last()
    return latest if latest and latest.trades_harm and not latest.harm_returned else None


def taker_of(card: Roll, roller: Character) -> Target:
    """Who takes the harm in return: the roller, or the machine, gang or vehicle that they fight with."""
    weapon_id = card.weapon.id if card.weapon else ""
    led = [trapping for trapping in gangs_and_rides(roller) if trapping.id == weapon_id]
    return roller.machine or next(iter(led), roller)


def awaits_its_target(card: Roll) -> bool:
    """Whether the card has harm that its target is yet to take."""
    if not card.deals_harm or card.harm_dealt or card.harm_put_off:
        return False
    options: list[Option] = [option for listed in card.move.lists.values() for option in listed]
    is_their_choice = any(option.mark == TAKES_IT for option in options)
    return not is_their_choice or any(pick.option.mark == TAKES_IT for pick in card.its["picks"] if not pick.outdated)
