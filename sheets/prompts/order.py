"""Which prompts are due, and which comes next."""

from collections.abc import Container, Iterable

from campaigns.models import Seat
from sheets.characters.queries import plays
from sheets.models import Prompt
from sheets.prompts.queries import AFRESH, open_prompts


def due(unanswered: Iterable[Prompt], set_aside: Container[Prompt] = ()) -> list[Prompt]:
    """Those whose turn it is. What the MC asks for in play is always due.

    One that is `set_aside` stays due, but doesn't hold up the next.
    """
    found = []
    held_up = set()
    for prompt in sorted(unanswered, key=_place_in_queue):
        queue = (prompt.character_id, _round_of(prompt) or prompt.id)
        # Everyone who could pay for someone is asked at once.
        if queue in held_up and prompt.kind != Prompt.Kind.PAY_FOR:
            continue
        found.append(prompt)
        if prompt not in set_aside:
            held_up.add(queue)
    return found


def waits_behind(prompt: Prompt, other: Prompt) -> bool:
    """Whether the prompt's turn comes only once the other is answered."""
    if not prompt.phase or prompt.kind == other.kind == Prompt.Kind.PAY_FOR:
        return False
    is_same_queue = prompt.character_id == other.character_id and _round_of(prompt) == _round_of(other)
    return is_same_queue and _place_in_queue(other) < _place_in_queue(prompt)


def _place_in_queue(prompt: Prompt) -> tuple[bool, int]:
    # New highlights go first, since an opening move may earn XP by them.
    return (prompt.phase != AFRESH, prompt.position)


def _round_of(prompt: Prompt) -> str:
    return "start" if prompt.phase == AFRESH else prompt.phase


def next_after(seat: Seat, last: Prompt) -> Prompt | None:
    """As a session starts or ends, one question leads to the next."""
    if not last.phase:
        return None
    for prompt in due(open_prompts(seat.table)):
        if _round_of(prompt) == _round_of(last) and _carries_on_with(seat, last, prompt):
            return prompt
    return None


def _carries_on_with(seat: Seat, last: Prompt, prompt: Prompt) -> bool:
    """A player goes on with their own. The MC goes on with their own, or with those of whoever they answered for."""
    if prompt.answerer and plays(seat, prompt.answerer):
        return True
    return seat.is_mc and prompt.answerer_id == last.answerer_id
