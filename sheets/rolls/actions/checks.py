"""What keeps a move from being made on a target."""

from moves.rules.errors import Refused
from moves.rules.harm import hour
from moves.rules.modifiers import WayToRoll
from moves.rules.schema import Move, Result
from moves.rules.sheet import Sheet
from moves.rules.words import possessive
from sheets.models import Character, Roll
from sheets.rolls.actions.answers import Answers


def check_answers(character: Character, move: Move, way: WayToRoll | None, answers: Answers) -> None:
    uses_hx = way is not None and way.stat == "hx"
    needs_target = uses_hx or move.target == "required"
    if needs_target and answers.target is None and not answers.band:
        raise Refused(f"{move.name} needs another player’s character. Say who.")
    if uses_hx or move.needs_hx:
        check_hx(character, move, answers.target)
    check_patient(move, answers.target)
    if move.asks and not answers.how:
        raise Refused(f"First say: {move.asks}")
    if move.steps_in and not answers.how:
        raise Refused("Say how you step in.")
    if answers.parent and _has_stepped_in(character, answers.parent):
        raise Refused(f"{character.title} has already stepped in on that roll.")


def _has_stepped_in(character: Character, roll: Roll) -> bool:
    """A step that was taken back is left with the wording of a move that does nothing."""
    return any(step.move.steps_in for step in roll.steps.filter(character=character, event__undone_by=""))


def check_hx(character: Character, move: Move, target: Character | None) -> None:
    if target is None or character.can_know(target):
        return
    if move.steps_in:
        raise Refused("One player’s characters have no Hx with each other, and can’t step in on each other.")
    raise Refused(f"One player’s characters have no Hx with each other. Name someone else for {move.name}.")


def check_patient(move: Move, target: Character | None) -> None:
    if target and move.target == "npc":
        raise Refused(f"{move.name} is for an NPC, and {target.title} is a player’s character.")
    if target is None or not move.patient:
        return
    least_harm, most_harm = move.patient
    if not target.fate and least_harm <= target.harm <= most_harm:
        return
    hours = hour(least_harm)
    if most_harm != least_harm:
        hours += f" to {hour(most_harm)}"
    raise Refused(f"{move.name} is for a patient at {hours}, and {target.title} is {_state_of(target)}.")


def _state_of(patient: Character) -> str:
    if patient.fate:
        return "past help"
    if patient.harm:
        return f"at {hour(patient.harm)}"
    return "unhurt"


def cancelled_by(target: Character | None, sheet: Sheet | None, move: Move) -> Move | None:
    """The move with nothing left to do, if something of its target's cancels it."""
    if target is None or sheet is None:
        return None
    name = sheet.cancels(move)
    if not name:
        return None
    return doing_nothing(move, f"Nothing comes of it: {possessive(target.title)} {name} cancels it.")


def doing_nothing(move: Move, why: str) -> Move:
    nothing = Result(text=why)
    kept = move.model_dump(include={"key", "name", "kind", "when", "text", "stat"})
    return Move(**kept, use=nothing, full=nothing, partial=nothing, miss=nothing)
