"""Asking for moves, and answering or skipping a prompt."""

from campaigns.events.changes import Change
from moves.rules.errors import Refused
from moves.rules.schema import Move
from moves.rules.schema.sessions import BestKnown
from moves.rules.words import possessive, spelt, stat_name
from sheets.bonuses import ongoing
from sheets.characters.events import SheetChanged
from sheets.characters.history import log_for_character
from sheets.gear import scavenging
from sheets.gigs import actions as gigs
from sheets.hx.actions import come_to_know
from sheets.hx.events import HxChanged
from sheets.improvements.events import XpChanged
from sheets.improvements.experience import gain_xp
from sheets.lifestyle import actions as lifestyle
from sheets.models import Character, Prompt
from sheets.prompts import consents
from sheets.prompts.events import PromptChanged
from sheets.prompts.queries import step_in_use
from sheets.rolls import limits

Kind = Prompt.Kind
# Goes before the id of someone who is named because nobody came to know the character better.
NOBODY = "nobody-"


def ask_for_move(change: Change, character: Character, move: Move) -> None:
    if character.prompts.filter(move=move.key, phase="", done=False).exists():
        return
    change.create(Prompt(character=character, answerer=character, kind=Kind.MOVE, move=move.key))
    if limits.has_none_left(character, move):
        text = f"allows {character.title} another {move.name}"
    else:
        text = f"asks {character.title} for {move.name}"
    change.log(PromptChanged(), change.seat.name, text, about=[character.id])


def _settle(change: Change, prompt: Prompt) -> None:
    if not change.update(prompt, done=True):
        raise Refused("That has already been answered.")


def pass_over(change: Change, character: Character, prompt: Prompt) -> None:
    """Logs nothing. What lasts only from one session's start to the next ends if it isn't rolled for again."""
    _settle(change, prompt)
    if prompt.kind == Kind.HARDSHIP:
        lifestyle.drop_questions(change, character)
    move = change.table.rules.moves.get(prompt.move)
    if move and move.recurs and prompt.phase:
        for bonus in ongoing.given_by(character, move.key, prompt.subject):
            change.delete(bonus)


def skip(change: Change, character: Character, prompt: Prompt, *, and_the_rest: bool = False) -> None:
    """`and_the_rest` also skips whatever else the same person has to answer there."""
    pass_over(change, character, prompt)
    if and_the_rest and prompt.phase:
        for other in character.prompts.filter(phase=prompt.phase, answerer=prompt.answerer, done=False):
            pass_over(change, character, other)
    text = f"skips “{prompt.get_kind_display()}”"
    log_for_character(change, character, PromptChanged(), text, quiet=True, cause=prompt.asked_by or None)


def answer(change: Change, character: Character, prompt: Prompt, value: str) -> None:
    if prompt.kind == Kind.MOVE:
        raise Refused("Make the move to answer that.")
    _settle(change, prompt)
    match prompt.kind:
        case Kind.HIGHLIGHT:
            _highlight(change, character, prompt, value)
        case Kind.TIE:
            _break_tie(change, character, prompt, _picked_character(change, prompt, value))
        case Kind.BEST_KNOWN:
            _say_who_knows_them(change, character, prompt, value)
        case Kind.CONTENT:
            _judge_contentment(change, character, consents.is_yes(value))
        case Kind.SCAVENGE:
            _judge_scavenge(change, character, consents.is_yes(value))
        case Kind.LIFESTYLE:
            lifestyle.pay(change, character, _amount(value))
        case Kind.PAY_FOR:
            lifestyle.pay_for(change, character, prompt, consents.is_yes(value))
        case Kind.HARDSHIP:
            lifestyle.impose_hardship(change, character, prompt, value)
        case Kind.GIG | Kind.GIG_PUT_OFF:
            gigs.answer(change, character, prompt, value)
        case Kind.GIG_PAY:
            gigs.set_pay(change, character, prompt, value)
        case _:
            consents.ANSWERS[prompt.kind](change, character, prompt, value)


def _amount(value: str) -> int:
    if not value.isdecimal():
        raise Refused("Pick one of the amounts offered.")
    return int(value)


def _picked_character(change: Change, prompt: Prompt, id: str) -> Character:
    if id in prompt.among and (picked := change.table.characters.filter(id=id).first()):
        return picked
    raise Refused("Pick one of the characters offered.")


def _highlight(change: Change, character: Character, prompt: Prompt, stat: str) -> None:
    if stat not in character.stats:
        raise Refused(f"Pick one of the {spelt(len(character.stats))} stats.")
    if stat in character.highlights:
        raise Refused(f"{stat_name(stat)} is already highlighted, and the second must be a different stat.")
    change.update(character, highlights=[*character.highlights, stat])
    text = f"highlights {possessive(character.title)} {stat_name(stat)}"
    change.log(SheetChanged(), change.seat.name, text, cause=prompt.asked_by or None)


def _break_tie(change: Change, character: Character, prompt: Prompt, other: Character) -> None:
    if first := character.prompts.filter(kind=Kind.HIGHLIGHT, done=False).first():
        change.update(first, answerer_id=other.id)
    log_for_character(
        change, character, PromptChanged(), f"has {other.title} highlight a stat", cause=prompt.asked_by or None
    )


def _say_who_knows_them(change: Change, character: Character, prompt: Prompt, value: str) -> None:
    other = _picked_character(change, prompt, value.removeprefix(NOBODY))
    if value.startswith(NOBODY):
        _name_less_well_known(change, character, other)
    else:
        _name_best_known(change, character, other)


def _name_best_known(change: Change, character: Character, other: Character) -> None:
    note = come_to_know(change, other, character, 1)
    log_for_character(change, character, HxChanged(), f"is better known by {other.title}", notes=[note])


def _name_less_well_known(change: Change, character: Character, other: Character) -> None:
    step = step_in_use(change.table, BestKnown)
    if step is None or not step.or_else:
        raise Refused("Pick one of the characters offered.")
    note = come_to_know(change, other, character, step.or_else)
    text = f"is less well known by {other.title}"
    log_for_character(change, character, HxChanged(), text, notes=[note])


def _judge_contentment(change: Change, character: Character, content: bool) -> None:
    if content:
        log_for_character(change, character, XpChanged(), "is content")
    else:
        news = gain_xp(change, character)
        log_for_character(change, character, XpChanged(), "isn’t content: +1 XP", notes=[news])


def _judge_scavenge(change: Change, character: Character, still_true: bool) -> None:
    if still_true:
        news = gain_xp(change, character)
        log_for_character(change, character, XpChanged(), "still gets by the same way: +1 XP", notes=[news])
    else:
        scavenging.offer_another_way(change, character)
        log_for_character(change, character, XpChanged(), "no longer gets by that way")
