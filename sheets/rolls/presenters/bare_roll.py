"""The dialogs that turn a bare roll into a move: the stat's moves, and one move's questions."""

from dataclasses import dataclass, replace

from django.urls import reverse

from campaigns.models import Seat
from moves.reference.move_text import MoveText, present_move_text
from moves.rules.groups import in_groups, ungrouped
from moves.rules.schema import Move
from moves.rules.words import number
from sheets.models import Character, Roll
from sheets.rolls import bare_rolls, limits
from sheets.rolls.presenters.buttons import MoveButton
from sheets.rolls.presenters.move_dialog import Mover, present_mover
from sheets.rolls.presenters.moves import SheetMove


@dataclass(frozen=True)
class OfferedMove:
    name: str
    # Its trigger, or else why it can't be made.
    about: str
    dialog_url: str
    # None if it has been made as often as it may be.
    button: MoveButton | None


@dataclass(frozen=True)
class MovesOffered:
    situation: str
    stat_name: str
    moves: list[OfferedMove]
    # Those in the edition's groups, by the group's name.
    groups: dict[str, list[OfferedMove]]


@dataclass(frozen=True)
class BecomingDialog:
    move: Move
    situation: str
    text: MoveText
    mover: Mover
    back_label: str
    back_url: str


def offer_url(roll: Roll) -> str:
    return reverse("offer-moves", args=[roll.table_id, roll.id])


def present_moves_offered(character: Character, roll: Roll) -> MovesOffered:
    sheet = character.sheet
    moves = bare_rolls.moves_for(sheet, roll.stat)

    def offers(moves: list[Move]) -> list[OfferedMove]:
        return [_offered(character, roll, SheetMove(move, sheet)) for move in moves]

    groups = {group.name: offers(group.moves) for group in in_groups(sheet.edition, moves)}
    return MovesOffered(_situation(roll), roll.move.name, offers(ungrouped(sheet.edition, moves)), groups)


def _situation(roll: Roll) -> str:
    return f"{roll.event.who} rolled {number(roll.total)} with {roll.move.name}. The move keeps the same dice."


def _offered(character: Character, roll: Roll, sheet_move: SheetMove) -> OfferedMove:
    move = sheet_move.move
    dialog_url = reverse("ask-become-move", args=[roll.table_id, roll.id, move.key])
    if limits.has_none_left(character, move) and not limits.is_allowed_another(character, move):
        return OfferedMove(move.name, "Already made this session", dialog_url, button=None)
    label = _stat_label(roll, sheet_move)
    button = MoveButton(
        label=label,
        full_label=f"{move.name}: {label}",
        asks_first=sheet_move.asks_first,
        url=dialog_url if sheet_move.asks_first else _become_url(roll, move),
        throws_dice=False,
        has_no_roll=False,
    )
    return OfferedMove(move.name, move.when, dialog_url, button)


def _stat_label(roll: Roll, sheet_move: SheetMove) -> str:
    """What the move will add to the dice. That isn't the stat rolled if another always stands in for it."""
    usual_way, usual_label = sheet_move.ways[0]
    if usual_way.source and not bare_rolls.stand_in_rolled(sheet_move.sheet, sheet_move.move, roll.stat):
        return usual_label
    return next(label for way, label in sheet_move.ways if way.stat == roll.stat)


def _become_url(roll: Roll, move: Move) -> str:
    return reverse("become-move", args=[roll.table_id, roll.id, move.key])


def present_becoming(seat: Seat, character: Character, roll: Roll, move: Move) -> BecomingDialog:
    stand_in = bare_rolls.stand_in_rolled(character.sheet, move, roll.stat)
    mover = present_mover(seat, move, character, prompt_id="", asked_for_stat=stand_in)
    if mover.questions:
        questions = replace(
            mover.questions,
            url=_become_url(roll, move),
            throws_dice=False,
            may_miss_with_no_roll=False,
            submit_label="Make it this move",
        )
        mover = replace(mover, questions=questions)
    return BecomingDialog(
        move=move,
        situation=_situation(roll),
        text=present_move_text(move, character.sheet.edition, with_needs=not mover.lacks),
        mover=mover,
        back_label=f"← Other {roll.move.name} moves",
        back_url=offer_url(roll),
    )
