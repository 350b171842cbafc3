"""Takes a character through the steps that their edition lists for a session's start and end."""

from collections.abc import Iterable, Iterator
from itertools import product

from campaigns.events.changes import Change
from moves.rules import sessions as session_rules
from moves.rules.schema import Move, sessions
from moves.rules.sheet import Sheet
from moves.rules.words import owned_by
from sheets.bonuses import ongoing
from sheets.characters import queries as character_queries
from sheets.characters.history import log_for_character
from sheets.lifestyle import actions as lifestyle
from sheets.models import Bonus, Character, Hold, Prompt
from sheets.prompts import highlights
from sheets.prompts.events import PromptChanged
from sheets.prompts.queries import AFRESH, ids_of_others_in_play, steps_in_use
from sheets.rolls import limits
from sheets.trappings import supplies

Kind = Prompt.Kind


def open_session_for(change: Change, character: Character) -> list[str]:
    """Logs nothing. Returns what happened without anyone being asked."""
    change.update(character, typed_in={}, lost_highlights={})
    # Highlights that are still to be chosen are asked for again, by their step.
    _let_lapse(change, character, "start", AFRESH)
    return _take_steps(change, character, "start", steps_in_use(change.table, "start"))


def lasting_only_this_session(character: Character) -> list[Bonus | Hold]:
    bonuses = character.bonuses.filter(this_session=True)
    from_its_start = character.holds.filter(roll__wording__session="start")
    holds = [hold for hold in character.holds.select_related("roll") if hold.until or hold in from_its_start]
    return [*bonuses, *holds]


def close_session_for(change: Change, character: Character) -> None:
    """Logs nothing."""
    change.update(character, typed_in={}, lost_highlights={})
    for row in lasting_only_this_session(character):
        change.delete(row)
    for asked in character.prompts.filter(kind=Kind.MOVE, phase="", done=False):
        change.update(asked, done=True)
    # Closing questions stay open through the next session, for a player who left early.
    _let_lapse(change, character, "start", "end")
    _take_steps(change, character, "end", steps_in_use(change.table, "end"))


def ask_for_latecomer(change: Change, character: Character) -> None:
    """For someone who comes into play after the session began. It is an event of its own, to be undone with either."""
    steps = [step for step in steps_in_use(change.table, "start") if step.latecomers]
    session = change.table.sessions.last()
    if not steps or session is None or session.ended or character not in character_queries.in_play(change.table):
        return
    if character.prompts.filter(phase="start", position__gt=session.position).exists():
        return
    _let_lapse(change, character, "start", AFRESH)
    notes = _take_steps(change, character, "start", steps)
    if change.diffs:
        text = "is due this session’s opening questions"
        log_for_character(change, character, PromptChanged(), text, notes=notes, quiet=True)


def _let_lapse(change: Change, character: Character, *phases: str) -> None:
    for old in character.prompts.filter(phase__in=phases, done=False):
        change.update(old, done=True)


def _take_steps(change: Change, character: Character, phase: str, steps: Iterable[sessions.Step]) -> list[str]:
    notes: list[str] = []
    for step in steps:
        match step:
            case sessions.Supplies():
                notes += _bring_supplies(change, character)
            # A sheet that was typed in during this session has this session's highlights.
            case sessions.Highlights(lasting=False) if not character.typed_in:
                change.update(character, highlights=[])
        for prompt in _questions(character, phase, step):
            prompt.character = character
            prompt.phase = phase
            change.create(prompt)
    return notes


def _questions(character: Character, phase: str, step: sessions.Step) -> Iterator[Prompt]:
    match step:
        case sessions.Moves():
            yield from _moves(character, phase)
        case sessions.Highlights():
            yield from highlights.questions_for(character)
        case sessions.Lifestyle():
            yield from lifestyle.questions_for(character)
        case sessions.BestKnown() if other_ids := ids_of_others_in_play(character):
            yield Prompt(kind=Kind.BEST_KNOWN, answerer=character, among=other_ids)
        case sessions.Contentment():
            yield Prompt(kind=Kind.CONTENT, answerer=character)
        case sessions.StillScavenging() if character.scavenge and not _is_supporting(character):
            yield Prompt(kind=Kind.SCAVENGE, answerer=character)


def _is_supporting(character: Character) -> bool:
    return character.playbook is not None and character.playbook.supporting


def _bring_supplies(change: Change, character: Character) -> Iterator[str]:
    for name, amount in session_rules.supplies(character.sheet):
        kit = supplies.kit_to_restock(character)
        if kit is None:
            continue
        added = min(amount, supplies.room_in(kit))
        if added > 0:
            stock = kit.counters[supplies.STOCK] + added
            change.update(kit, counters={**kit.counters, supplies.STOCK: stock})
            yield f"{name}: {owned_by(character.title, kit.title)} now has {stock} stock"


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
