"""The dialog for reading one move, making it, and adding it to a sheet."""

from dataclasses import dataclass

from campaigns.models import Seat
from moves.reference.move_text import MoveText, present_move_text
from moves.rules.schema import Move
from sheets.characters.pins import pinnable_moves
from sheets.lifestyle.presenters import PayForm, present_pay_form
from sheets.models import Character
from sheets.rolls import limits
from sheets.rolls.presenters.buttons import MoveButton, move_dialog_url, present_move_button
from sheets.rolls.presenters.move_form import MoveQuestions, present_questions
from sheets.rolls.presenters.moves import SheetMove
from sheets.written.listing import is_being_listed


@dataclass(frozen=True)
class Limit:
    """Where a character stands with a move that can be made only once."""

    warning: str = ""
    is_reached: bool = False
    may_allow_another: bool = False


@dataclass(frozen=True)
class PointedMove:
    """One that the dialog's own move leads on to."""

    move: Move
    about_url: str
    button: MoveButton


@dataclass(frozen=True)
class Mover:
    """The character that the dialog is open for."""

    character: Character
    # If so the questions come first, and the move's text is folded away below them.
    asks_first: bool
    lacks: str
    limit: Limit
    questions: MoveQuestions | None
    # In place of the questions.
    pay_form: PayForm | None
    pointed_moves: list[PointedMove]
    may_learn: bool
    # If so, adding it changes no number and asks nothing, unless they say that it is newly gained.
    is_being_listed: bool
    may_forget: bool
    may_pin: bool
    is_pinned: bool


@dataclass(frozen=True)
class MoveDialog:
    table_id: str
    move: Move
    text: MoveText
    mover: Mover | None
    may_show: bool
    may_reword: bool


def present_move_dialog(
    seat: Seat, move: Move, character: Character | None, prompt_id: str, asked_for_stat: str
) -> MoveDialog:
    mover = present_mover(seat, move, character, prompt_id, asked_for_stat) if character else None
    is_warned_of_needs = mover is not None and bool(mover.lacks)
    is_plain_stat = move.kind == "stat"
    return MoveDialog(
        table_id=seat.table_id,
        move=move,
        text=present_move_text(move, seat.table.rules, with_needs=not is_warned_of_needs),
        mover=mover,
        may_show=not is_plain_stat,
        may_reword=seat.is_mc and not is_plain_stat,
    )


def present_mover(seat: Seat, move: Move, character: Character, prompt_id: str, asked_for_stat: str) -> Mover:
    sheet_move = SheetMove(move, character.sheet)
    limit = _limit(character, move, is_mc=seat.is_mc)
    has_move = sheet_move.sheet.has(move)
    only_reads = limit.is_reached or (sheet_move.only_points and not prompt_id)
    return Mover(
        character=character,
        asks_first=sheet_move.asks_first,
        lacks=sheet_move.lacks,
        limit=limit,
        questions=None if only_reads else present_questions(character, sheet_move, prompt_id, asked_for_stat),
        pointed_moves=_pointed_moves(character, sheet_move),
        pay_form=present_pay_form(character) if move.handler == "lifestyle" else None,
        may_learn=not has_move,
        is_being_listed=not has_move and is_being_listed(character),
        may_forget=has_move and move.key in character.moves,
        may_pin=move.key in pinnable_moves(sheet_move.sheet),
        is_pinned=move.key in character.pinned_moves,
    )


def _pointed_moves(character: Character, sheet_move: SheetMove) -> list[PointedMove]:
    sheet, group = sheet_move.sheet, sheet_move.move.points_to
    if not group:
        return []
    return [
        PointedMove(move, move_dialog_url(character, move), present_move_button(SheetMove(move, sheet), character))
        for move in (*sheet.common_moves, *sheet.own_moves)
        if move.group == group
    ]


def _limit(character: Character, move: Move, *, is_mc: bool) -> Limit:
    if move.once == "target":
        return Limit(may_allow_another=is_mc)
    if move.once != "session" or not limits.has_none_left(character, move):
        return Limit()
    made = f"{character.title} has made this move this session."
    if limits.is_allowed_another(character, move):
        return Limit(f"{made} The MC has allowed another.")
    if is_mc:
        return Limit(f"{made} It comes back when you start a new session.", is_reached=True, may_allow_another=True)
    return Limit(f"{made} The MC can allow another, or start a new session.", is_reached=True)
