"""What making a move uses up: a prompt, its turn for the session, barter or stock. Nothing here logs."""

from collections.abc import Sequence

from campaigns.events.changes import Change
from moves.rules.errors import Refused
from moves.rules.schema import Move
from sheets.bonuses import ongoing
from sheets.models import Character, Prompt, Roll
from sheets.rolls import limits
from sheets.rolls.actions.preparing import Attempt
from sheets.trappings.supplies import STOCK, kit_to_spend_from, set_stock


def pay(change: Change, attempt: Attempt, roll: Roll, bare_roll: Roll | None = None) -> str:
    """`roll` is the move's card, yet to be saved. `bare_roll` has its dice, if they were thrown earlier.

    Returns a note of the named supplies that it used, if any.
    """
    _answer_prompts(change, attempt.character, roll, bare_roll, attempt.answers.prompt_id)
    if attempt.move.stat == "spent":
        return _spend(change, attempt.character, attempt.move, attempt.answers.amount)
    return ""


def _answer_prompts(change: Change, character: Character, roll: Roll, bare_roll: Roll | None, prompt_id: str) -> None:
    """Making the move answers whoever asked for it, from whichever button. Past its limit, the MC must have asked."""
    move = roll.move
    prompts = _prompts_that_ask_for(character, roll)
    if limits.is_counted(move):
        roll.session = _session_it_counts_in(change, prompts)
        if limits.is_used_up(roll, move) and not limits.is_allowed_another(character, move):
            raise Refused(limits.why_not_again(roll, move, character.title))
    elif bare_roll:
        # Dice that were already down are no answer to a later asking.
        prompts = [prompt for prompt in prompts if prompt.position < bare_roll.position]
    prompts.sort(key=lambda prompt: prompt.id != prompt_id)
    # Two askings for one use of a limited move mustn't add up to a second.
    answered = prompts if move.once else prompts[:1]
    for prompt in answered:
        change.update(prompt, done=True)


def _prompts_that_ask_for(character: Character, roll: Roll) -> list[Prompt]:
    if not roll.move.key:
        return []
    prompts = character.prompts.filter(trapping__in=["", roll.trapping], move=roll.move.key, done=False)
    return [prompt for prompt in prompts if ongoing.is_same_subject(prompt.subject, roll.how)]


def _session_it_counts_in(change: Change, prompts: Sequence[Prompt]) -> int:
    """A closing move that was left for next time belongs to the session that it closes."""
    session = change.table.sessions.last()
    if session is None:
        return 0
    is_late = not session.ended and any(prompt.phase == "end" for prompt in prompts)
    return session.number - 1 if is_late else session.number


def _spend(change: Change, character: Character, move: Move, amount: int) -> str:
    """For a move that is rolled with what is spent on it."""
    if amount > move.most_spent:
        raise Refused(f"{move.name} spends at most {move.most_spent} {move.spends}.")
    kit = kit_to_spend_from(character) if move.spends == "stock" else None
    available = 0
    if move.spends == "barter":
        available = character.barter
    elif kit:
        available = kit.counters[STOCK]
    if amount > max(available, 0):
        raise Refused(f"{character.title} has only {available} {move.spends} to spend.")
    if kit:
        return set_stock(change, kit, available - amount)
    if amount:
        change.update(character, barter=available - amount)
    return ""
