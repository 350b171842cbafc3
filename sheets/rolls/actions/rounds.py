"""Going on to the next round of a fight."""

from campaigns.events.changes import Change
from moves.rules import rounds
from moves.rules.dice import Dice
from moves.rules.errors import Refused
from sheets.models import Character, Roll
from sheets.rolls.actions.answers import Answers
from sheets.rolls.actions.making import make_move
from sheets.rolls.stored import ExchangeState
from sheets.rolls.targets import find_target


def next_round(change: Change, character: Character, last: Roll, dice: Dice, *, real_dice: bool) -> Roll:
    """The same move, against the same opponent, with the same weapon if they still have it."""
    if last.exchange.get("has_next_round"):
        raise Refused("The next round has already been rolled.")
    if not last.move.rounds or rounds.standing(last.marks) != "goes_on":
        raise Refused("There is another round only once both sides go on.")
    move = rounds.as_written(last.move)
    try:
        target, named = find_target(character, move, last.aimed_at or last.target_id or "")
    except Refused:
        raise Refused(f"{last.target_name} is no longer at the table. Make {move.name} afresh.") from None
    answers = Answers(
        target=target,
        named=named,
        how=last.how,
        exchange=_carried_on(last),
        weapon_id=last.weapon.id if last.weapon else "",
        cause=last.id,
    )
    change.update(last, exchange=last.exchange | ExchangeState(has_next_round=True))
    return make_move(change, character, move, dice, answers, real_dice=real_dice)


def _carried_on(last: Roll) -> ExchangeState:
    state = ExchangeState(round=last.round + 1)
    if typed := last.exchange.get("typed_return"):
        state["typed_return"] = typed
    return state
