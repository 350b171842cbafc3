"""Reading a situation against a Lost Sword with stealth."""

from campaigns import visibility
from moves.rules.errors import Refused
from moves.rules.schema import Move
from sheets.models import Character, LostSword

POSITION = "position"


def stealthy_lost_swords(character: Character, move: Move) -> list[LostSword]:
    """The revealed Lost Swords whose stealth could bear on this move."""
    if not move.has_option_marked(POSITION):
        return []
    lost_swords = visibility.without_secrets(character.table.lost_swords.filter(building=False))
    return [
        lost_sword for lost_sword in lost_swords if lost_sword.pilot_id != character.id and lost_sword.build.hidden_from
    ]


def read_against(move: Move, lost_sword: LostSword, reading: str) -> tuple[Move, str]:
    """The move as it now plays, and a line for its card."""
    if reading not in lost_sword.rules.readings:
        raise Refused("Say how you are reading it.")
    how = f"{lost_sword.rules.readings[reading]}, against {lost_sword.title}"
    if reading not in lost_sword.build.hidden_from:
        return move, how
    lists = {
        name: tuple(option for option in options if option.mark != POSITION) for name, options in move.lists.items()
    }
    return move.model_copy(update={"lists": lists}), f"{how}: its stealth hides its true position"
