"""The gigs that a player is offered, and the MC's answers."""

from moves.rules.schema import Move, effects
from sheets.gigs.actions import terms_of
from sheets.models import Character, Prompt


def asks_for_a_gig(move: Move) -> bool:
    """With no roll."""
    return not move.stat and any(isinstance(effect, effects.AskForGig) for effect in move.use.effects)


def gigs_on_offer(character: Character, move: Move) -> tuple[str, ...]:
    is_one_tap = asks_for_a_gig(move) and not move.target
    return character.playbook.gigs if is_one_tap and character.playbook else ()


def gig_answers(prompt: Prompt) -> dict[str, str]:
    if prompt.kind == Prompt.Kind.GIG_PUT_OFF:
        return {"yes": "Yes", "no": "No"}
    return {"yes": "Yes", "later": "Not yet", "no": "No"}


def pay_answers(prompt: Prompt) -> dict[str, str]:
    terms = terms_of(prompt)
    answers = {str(terms.pay): f"{terms.pay} barter, as usual"}
    for pay in terms.rarely:
        answers.setdefault(str(pay), f"{pay} barter: it went {'very well' if pay > terms.pay else 'badly'}")
    return answers | {"0": "Nothing: it fell through"}
