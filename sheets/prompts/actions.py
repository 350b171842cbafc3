"""Asking for moves, and the questions that open and close a session."""

from collections.abc import Iterator
from itertools import product

from campaigns.events.changes import Change
from moves.rules.errors import Refused
from moves.rules.schema import Move
from moves.rules.sheet import Sheet
from moves.rules.words import spelt, stat_name
from sheets.bonuses import ongoing
from sheets.characters import queries as character_queries
from sheets.characters.events import SheetChanged
from sheets.characters.history import log_for_character
from sheets.gear import scavenging
from sheets.hx.actions import come_to_know
from sheets.hx.events import HxChanged
from sheets.improvements.events import XpChanged
from sheets.improvements.experience import gain_xp
from sheets.models import Character, Prompt
from sheets.prompts import consents, highlights
from sheets.prompts.events import PromptChanged
from sheets.rolls import limits

Kind = Prompt.Kind


def ask_for_move(change: Change, character: Character, move: Move) -> None:
    if character.prompts.filter(move=move.key, phase="", done=False).exists():
        return
    change.create(Prompt(character=character, answerer=character, kind=Kind.MOVE, move=move.key))
    if limits.has_none_left(character, move):
        text = f"allows {character.title} another {move.name}"
    else:
        text = f"asks {character.title} for {move.name}"
    change.log(PromptChanged(), change.seat.name, text, about=[character.id])


def _others_in_play(character: Character) -> list[Character]:
    """Only those that the character can have Hx with."""
    return [other for other in character_queries.in_play(character.table) if character.can_know(other)]


def _moves(character: Character, phase: str) -> Iterator[Prompt]:
    sheet = character.sheet
    for move in _moves_of_phase(character, sheet, phase):
        if move.target == "required" and move.needs_hx and not _could_know_anyone(character):
            continue
        subjects = ongoing.subjects_held(character, move.key) if move.recurs else [""]
        for trapping_id, subject in product(_trapping_ids(sheet, move), subjects):
            if not limits.is_made_this_session(character, move, trapping_id):
                yield Prompt(kind=Kind.MOVE, answerer=character, move=move.key, trapping=trapping_id, subject=subject)


def _moves_of_phase(character: Character, sheet: Sheet, phase: str) -> list[Move]:
    skipped = character.playbook.skips if character.playbook else ()
    every_move = [*sheet.own_moves, *sheet.common_moves]
    moves = [move for move in every_move if move.session == phase and move.key not in skipped]
    return sorted(moves, key=lambda move: move.order)


def _trapping_ids(sheet: Sheet, move: Move) -> list[str]:
    """A move is asked once for each trapping that it is for. With none it is asked once, unless it has a handler."""
    ids = [trapping.id for trapping in sheet.of_kind(*move.trappings)]
    if ids or move.handler:
        return ids
    return [""]


def _could_know_anyone(character: Character) -> bool:
    return any(character.can_know(other) for other in character_queries.others(character))


def _opening(character: Character) -> Iterator[Prompt]:
    if character.table.rules.experience == "highlights":
        yield from highlights.questions_for(character)
    yield from _moves(character, "start")


def _closing(character: Character) -> Iterator[Prompt]:
    if character.table.is_on("best-known") and (others := _others_in_play(character)):
        yield Prompt(kind=Kind.BEST_KNOWN, answerer=character, among=[other.id for other in others])
    if character.table.rules.rolls_barter:
        yield Prompt(kind=Kind.CONTENT, answerer=character)
        if character.scavenge and not (character.playbook and character.playbook.supporting):
            yield Prompt(kind=Kind.SCAVENGE, answerer=character)
    yield from _moves(character, "end")


def _renew(change: Change, character: Character, phase: str, prompts: Iterator[Prompt]) -> None:
    """Closing questions stay open into the next session, for a player who left early."""
    for old in character.prompts.filter(phase__in=["start", phase], done=False):
        change.update(old, done=True)
    for prompt in prompts:
        prompt.character = character
        prompt.phase = phase
        change.create(prompt)


def open_session_for(change: Change, character: Character) -> None:
    """Logs nothing."""
    change.update(character, highlights=[])
    _renew(change, character, "start", _opening(character))


def close_session_for(change: Change, character: Character) -> None:
    """Logs nothing."""
    for bonus in character.bonuses.filter(this_session=True):
        change.delete(bonus)
    for asked in character.prompts.filter(kind=Kind.MOVE, phase="", done=False):
        change.update(asked, done=True)
    for hold in character.holds.filter(roll__wording__session="start"):
        change.delete(hold)
    _renew(change, character, "end", _closing(character))


def _settle(change: Change, prompt: Prompt) -> None:
    if not change.update(prompt, done=True):
        raise Refused("That has already been answered.")


def pass_over(change: Change, character: Character, prompt: Prompt) -> None:
    """Logs nothing. What lasts only from one session's start to the next ends if it isn't rolled for again."""
    _settle(change, prompt)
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
    if prompt.kind in consents.ANSWERS:
        consents.ANSWERS[prompt.kind](change, character, prompt, value)
    elif prompt.kind == Kind.HIGHLIGHT:
        _highlight(change, character, value)
    elif prompt.kind == Kind.TIE:
        _break_tie(change, character, _picked_character(change, prompt, value))
    elif prompt.kind == Kind.BEST_KNOWN:
        _name_best_known(change, character, _picked_character(change, prompt, value))
    elif prompt.kind == Kind.CONTENT:
        _judge_contentment(change, character, consents.is_yes(value))
    else:
        _judge_scavenge(change, character, consents.is_yes(value))


def _picked_character(change: Change, prompt: Prompt, id: str) -> Character:
    if id in prompt.among and (picked := change.table.characters.filter(id=id).first()):
        return picked
    raise Refused("Pick one of the characters offered.")


def _highlight(change: Change, character: Character, stat: str) -> None:
    if stat not in character.stats:
        raise Refused(f"Pick one of the {spelt(len(character.stats))} stats.")
    if stat in character.highlights:
        raise Refused(f"{stat_name(stat)} is already highlighted, and the second must be a different stat.")
    change.update(character, highlights=[*character.highlights, stat])
    change.log(SheetChanged(), change.seat.name, f"highlights {character.title}’s {stat_name(stat)}")


def _break_tie(change: Change, character: Character, other: Character) -> None:
    if first := character.prompts.filter(kind=Kind.HIGHLIGHT, done=False).first():
        change.update(first, answerer_id=other.id)
    log_for_character(change, character, PromptChanged(), f"has {other.title} highlight a stat")


def _name_best_known(change: Change, character: Character, other: Character) -> None:
    note = come_to_know(change, other, character, 1)
    log_for_character(change, character, HxChanged(), f"is better known by {other.title}", notes=[note])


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
