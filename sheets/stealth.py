"""Reading a situation against a Lost Sword with stealth."""

from campaigns import rows
from moves.rules.errors import Refused
from moves.rules.schema import Move
from sheets.models import Character, Machine

POSITION = "position"


def unseen_by(character: Character, move: Move) -> list[Machine]:
    """The known machines whose stealth could bear on this move."""
    if not any(option.mark == POSITION for options in move.lists.values() for option in options):
        return []
    machines = rows.find(Machine, table=character.table, revealed=True, building=False)
    return [machine for machine in machines if machine.pilot_id != character.id and machine.build.hidden_from]


def read_against(move: Move, machine: Machine, reading: str) -> tuple[Move, str]:
    """The move as it now plays, and a line for its card."""
    if reading not in machine.swords.readings:
        raise Refused("Say how you are reading it.")
    how = f"{machine.swords.readings[reading]}, against {machine.title}"
    if reading not in machine.build.hidden_from:
        return move, how
    lists = {
        name: tuple(option for option in options if option.mark != POSITION) for name, options in move.lists.items()
    }
    return move.model_copy(update={"lists": lists}), f"{how}: its stealth hides its true position"
