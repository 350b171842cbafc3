"""Lasting highlights, lifestyle and gigs."""

from apocalypse.chronicle import actions as chronicle_actions
from moves.rules.schema.sessions import Lifestyle
from sheets.characters import actions as character_actions
from sheets.gear import actions as gear_actions
from sheets.gigs.presenters import asks_for_a_gig
from sheets.lifestyle import actions as lifestyle_actions
from sheets.models import Prompt
from sheets.prompts import actions as prompt_actions
from sheets.prompts import highlights
from sheets.prompts.queries import open_prompts, step_in_use
from sheets.rolls.actions.answers import Answers
from sheets.rolls.actions.making import make_move

Kind = Prompt.Kind
ANSWERS = {
    Kind.LIFESTYLE: ["0", "1", "2"],
    Kind.HARDSHIP: ["0", "1", "2"],
    Kind.GIG: ["yes", "yes", "later", "no"],
    Kind.GIG_PAY: ["0", "2", "3", "4"],
}


def making_a_living(turn):
    """For a table whose characters pay for a lifestyle."""
    if step_in_use(turn.table, Lifestyle) is None:
        return
    me, seat = turn.me, turn.seat
    yield from [(turn.mc, chronicle_actions.start_session)] * 2
    yield turn.mc, chronicle_actions.end_session
    yield seat, highlights.ask_afresh
    yield from [(seat, lifestyle_actions.pay, me, turn.rng.randrange(3))] * 2
    yield seat, gear_actions.give_barter, me, 1, turn.other
    yield turn.mc, character_actions.hand_over, me, turn.one_of([None, *turn.players, *turn.players])
    for move in filter(asks_for_a_gig, turn.rules.moves.values()):
        yield from [(seat, make_move, me, move, turn.dice, Answers(how=turn.one_of(["Dig", "Haul"])))] * 2
    # One of each kind, or highlights would crowd out the rest.
    for prompt in {prompt.kind: prompt for prompt in open_prompts(turn.table)}.values():
        yield from [(turn.mc, prompt_actions.answer, prompt.character, prompt, _answer_to(turn, prompt))] * 2


def _answer_to(turn, prompt):
    if prompt.kind == Kind.HIGHLIGHT:
        return turn.one_of(turn.rules.stats)
    if prompt.kind == Kind.BEST_KNOWN:
        return turn.one_of(["", prompt_actions.NOBODY]) + turn.one_of(prompt.among)
    return turn.one_of(prompt.among or ANSWERS.get(prompt.kind, ["yes", "no"]))
