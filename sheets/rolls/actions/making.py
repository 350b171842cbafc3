"""Making a move: declaring it, paying for it, and rolling."""

from campaigns.events.changes import Change
from campaigns.models import Undo
from moves.rules.dice import Band, Dice
from moves.rules.errors import Refused
from moves.rules.schema import Move
from sheets.characters.history import log_for_character
from sheets.lost_swords import shutting_down
from sheets.models import Character, Roll
from sheets.rolls import lateness
from sheets.rolls.actions import card_picks, lines, pairing, paying, preparing, rolling, settling
from sheets.rolls.actions.answers import NO_ANSWERS, Answers
from sheets.rolls.events import CardChanged, MoveMade


def make_move(
    change: Change,
    character: Character,
    move: Move,
    dice: Dice,
    answers: Answers = NO_ANSWERS,
    *,
    real_dice: bool = False,
) -> Roll:
    """A highly interruptible move is only declared, and waits for `go_ahead`."""
    attempt = preparing.prepare(character, move, answers)
    roll = preparing.blank_card(change, attempt)
    preparing.add_modifiers(roll, attempt)
    supplies_used = paying.pay(change, attempt, roll)
    if not roll.declared:
        _play(change, character, roll, dice, real_dice=real_dice, reply_to=answers.reply_to)
    lines.put_line(change, roll, answers.line)
    _save_card(change, character, roll)
    _log_move(change, roll, attempt, supplies_used)
    return roll


def go_ahead(
    change: Change, character: Character, roll: Roll, dice: Dice, *, real_dice: bool = False, line: str = ""
) -> None:
    if not roll.declared:
        raise Refused("That move has already gone ahead.")
    lines.add_to_line(change, roll, line)
    change.update(roll, declared=False, amended_by=change.event_id)
    _play(change, character, roll, dice, real_dice=real_dice)
    text = f"goes ahead with {roll.move.name}"
    quiet = not lateness.is_late(roll)
    log_for_character(change, character, CardChanged(), text, quiet=quiet, undo=_who_may_undo(roll), cause=roll.id)


def free_hit(change: Change, character: Character, move: Move, target: Character | None) -> None:
    unused_dice = (1, 1)
    make_move(change, character, move, unused_dice, Answers(target=target, band=Band.FULL))


def _play(change: Change, character: Character, roll: Roll, dice: Dice, *, real_dice: bool, reply_to: str = "") -> None:
    if roll.stat:
        rolling.roll_dice(change, character, roll, dice, real_dice=real_dice)
    else:
        rolling.add_aid(change, character, roll)
    pairing.pair(change, roll, reply_to)
    settling.resolve(change, roll)


def _save_card(change: Change, character: Character, roll: Roll) -> None:
    """Saves it, and then whatever points at it."""
    change.create(roll)
    shutting_down.record_shutdown_roll(change, character, roll)
    if card_picks.pick_foregone(change, roll):
        settling.after_picking(change, roll)


def _log_move(change: Change, roll: Roll, attempt: preparing.Attempt, supplies_used: str) -> None:
    answers = attempt.answers
    change.mention(roll.aimed_at)
    log_for_character(
        change,
        attempt.character,
        MoveMade(trapping_id=roll.trapping),
        f"{_verb_for(roll)} {attempt.move.name}",
        detail=". ".join(preparing.caveats(attempt)),
        notes=[supplies_used],
        undo=_who_may_undo(roll),
        cause=answers.parent.id if answers.parent else answers.cause,
    )


def _verb_for(roll: Roll) -> str:
    if roll.declared:
        return "declares"
    if roll.dice:
        return "rolls"
    return "uses"


def _who_may_undo(roll: Roll) -> Undo:
    """A player who could undo their dice could roll until they liked them."""
    return Undo.MC if roll.dice else Undo.ACTOR
