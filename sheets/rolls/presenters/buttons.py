"""The button that makes a move, wherever the move is listed."""

from dataclasses import dataclass

from campaigns import addresses
from moves.rules.schema import Move
from sheets.models import Character
from sheets.rolls.presenters.moves import SheetMove


@dataclass(frozen=True)
class MoveButton:
    label: str
    # Its accessible name, which is also the title of the dice picker.
    full_label: str
    # It opens the move's dialog at `url` if so, and posts to `url` if not.
    asks_first: bool
    url: str
    throws_dice: bool
    has_no_roll: bool


def present_move_button(sheet_move: SheetMove, character: Character) -> MoveButton:
    move = sheet_move.move
    asks_first = sheet_move.asks_first
    return MoveButton(
        label=sheet_move.label,
        full_label=f"{move.name}: {sheet_move.label}",
        asks_first=asks_first,
        url=move_dialog_url(character, move) if asks_first else roll_url(character, move),
        throws_dice=bool(sheet_move.ways) and is_played_at_once(move),
        has_no_roll=not sheet_move.ways,
    )


def is_played_at_once(move: Move) -> bool:
    """Other moves are first declared, or planned on the war board."""
    return not move.interruptible and move.handler != "war"


def move_dialog_url(character: Character, move: Move, prompt_id: str = "") -> str:
    path = addresses.url("move", character.table_id, move.key)
    if prompt_id:
        return f"{path}?character={character.id}&prompt={prompt_id}"
    return f"{path}?character={character.id}"


def roll_url(character: Character, move: Move, prompt_id: str = "") -> str:
    path = addresses.url("roll", character.table_id, character.id, move.key)
    return f"{path}?prompt={prompt_id}" if prompt_id else path
