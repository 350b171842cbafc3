"""Forcing a Lost Sword offline, and asking its pilot how it goes down. Nothing here logs."""

from campaigns.changes import Change
from sheets.models import Character, Machine, Prompt, Roll


def shut_down(change: Change, machine: Machine, reason: str) -> bool:
    """Returns whether it was running. One that is already down stays as it fell."""
    if not change.update(machine, shut_down=True):
        return False
    if pilot := machine.occupant:
        move = machine.swords.shutdown
        change.create(Prompt(character=pilot, answerer=pilot, kind=Prompt.Kind.MOVE, move=move, text=reason))
    return True


def start_up(change: Change, machine: Machine) -> bool:
    """Returns whether it was down."""
    if not change.update(machine, shut_down=False, shutdown_card="", shutdown_picks={}):
        return False
    _stop_asking(change, machine)
    return True


def empty_the_cockpit(change: Change, machine: Machine) -> None:
    """The roll can be made only from inside, so one that is still to be made falls to the MC's picks."""
    _stop_asking(change, machine)
    change.update(machine, in_cockpit=False)


def _stop_asking(change: Change, machine: Machine) -> None:
    if pilot := machine.occupant:
        for prompt in pilot.prompts.filter(move=machine.swords.shutdown, done=False):
            change.update(prompt, done=True)


def note_the_roll(change: Change, pilot: Character, card: Roll) -> None:
    """A hard shutdown's result stays with the machine, whoever climbs in or out afterwards."""
    swords = change.table.rules.lost_swords
    if swords and card.move.key == swords.shutdown and (machine := pilot.machine):
        change.update(machine, shut_down=True, shutdown_card=card.id, shutdown_picks={})
