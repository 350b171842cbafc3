"""The moves that a player keeps above the basic ones."""

from campaigns.events.changes import Change
from campaigns.events.diffs import whole_fields
from moves.rules.errors import Refused
from moves.rules.groups import group_name
from moves.rules.schema import Move
from moves.rules.sheet import Sheet
from moves.rules.words import possessive
from sheets.characters.events import SheetChanged
from sheets.characters.history import log_for_character
from sheets.models import Character


def pinnable_moves(sheet: Sheet) -> dict[str, Move]:
    """By key. The basic moves are left out, since each has a place that never changes."""
    return {move.key: move for move in (*sheet.own_moves, *sheet.common_moves) if not has_a_place(sheet, move)}


def has_a_place(sheet: Sheet, move: Move) -> bool:
    return move.kind == "basic" and not group_name(sheet.edition, move)


def pinned_moves(character: Character, sheet: Sheet) -> list[Move]:
    """Those that the character has at the moment."""
    pinnable = pinnable_moves(sheet)
    return [pinnable[key] for key in character.pinned_moves if key in pinnable]


def pin(change: Change, character: Character, move: Move) -> None:
    if has_a_place(character.sheet, move):
        raise Refused(f"{move.name} is a basic move, so it keeps its place on the sheet.")
    if move.key not in pinnable_moves(character.sheet):
        raise Refused(f"{move.name} isn’t among {possessive(character.title)} moves, so it can’t be pinned.")
    if change.update(character, pinned_moves={**character.pinned_moves, move.key: True}):
        log_for_character(change, character, SheetChanged(), f"pins {move.name}", quiet=True)


def unpin(change: Change, character: Character, move: Move) -> None:
    if change.update(character, **whole_fields(character, {f"pinned_moves.{move.key}": None})):
        log_for_character(change, character, SheetChanged(), f"unpins {move.name}", quiet=True)
