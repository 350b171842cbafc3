"""The dialog that searches every move."""

from dataclasses import dataclass

from django.urls import reverse

from campaigns import addresses
from campaigns.models import Table
from moves.rules.groups import group_name
from moves.rules.indexes import once_for_each_edition
from moves.rules.schema import Edition, Move
from moves.rules.sheet import Sheet
from sheets.models import Character
from sheets.rolls.finding import findable_moves
from sheets.rolls.presenters.buttons import MoveButton, move_dialog_url, present_move_button
from sheets.rolls.presenters.moves import SheetMove

MOST_CUSTOM_AT_FIRST = 40


@dataclass(frozen=True)
class FoundMove:
    move: Move
    dialog_url: str
    # Empty for a move that the character already has.
    playbook_name: str
    group_name: str
    button: MoveButton | None


@dataclass(frozen=True)
class MoreMoves:
    count: int
    url: str


@dataclass(frozen=True)
class MoveFinder:
    character: Character | None
    moves: list[FoundMove]
    more: MoreMoves | None = None


def present_finder(table: Table, character: Character | None, more_route: str) -> MoveFinder:
    """`more_route` draws `present_later_moves`."""
    sheet = character.sheet if character else None
    first, later = _first_and_later(table, character, sheet)
    more_url = reverse(more_route, args=[table.id], query={"character": character.id if character else ""})
    more = MoreMoves(len(later), more_url) if later else None
    return MoveFinder(character, _found(table, first, character, sheet), more)


def present_later_moves(table: Table, character: Character | None) -> list[FoundMove]:
    sheet = character.sheet if character else None
    _, later = _first_and_later(table, character, sheet)
    return _found(table, later, character, sheet)


def _first_and_later(table: Table, character: Character | None, sheet: Sheet | None) -> tuple[list[Move], list[Move]]:
    """The character's own lead. The table's own that they lack come last, and are left for later if they are many."""
    moves = findable_moves(table, character)
    if sheet is None:
        moves.sort(key=lambda move: move.kind != "basic")
    theirs = [move for move in moves if sheet.has(move)] if sheet else []
    others = [move for move in moves if not sheet.has(move)] if sheet else moves
    custom = [move for move in others if move.is_custom]
    if len(custom) <= MOST_CUSTOM_AT_FIRST:
        return [*theirs, *others], []
    return [*theirs, *(move for move in others if not move.is_custom)], custom


def _found(table: Table, moves: list[Move], character: Character | None, sheet: Sheet | None) -> list[FoundMove]:
    rules = table.rules
    playbook_names = playbook_names_by_move(rules)
    if character is None or sheet is None:
        return [_to_read(table, move, playbook_names.get(move.key, "")) for move in moves]
    found = []
    for move in moves:
        playbook_name = "" if sheet.has(move) else playbook_names.get(move.key, "")
        button = present_move_button(SheetMove(move, sheet), character)
        found.append(FoundMove(move, move_dialog_url(character, move), playbook_name, group_name(rules, move), button))
    return found


def _to_read(table: Table, move: Move, playbook_name: str) -> FoundMove:
    dialog_url = f"{addresses.url('move', table.id, move.key)}?character="
    return FoundMove(move, dialog_url, playbook_name, group_name(table.rules, move), button=None)


@once_for_each_edition
def playbook_names_by_move(rules: Edition) -> dict[str, str]:
    names: dict[str, str] = {}
    for playbook in rules.playbooks.values():
        if playbook.personal:
            continue
        names |= dict.fromkeys(playbook.moves, playbook.name)
        if playbook.special:
            names[playbook.special] = playbook.name
    return names
