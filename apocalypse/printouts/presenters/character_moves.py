"""The moves on a printed sheet: the character's own in full, and the basic ones in brief."""

from dataclasses import dataclass

from moves.reference.move_text import MoveText, present_move_text
from moves.reference.war_table import WarTable, war_table_for
from moves.rules.groups import in_groups, ungrouped
from moves.rules.schema import Move
from moves.rules.sheet import Sheet
from sheets.models import Character
from sheets.rolls.presenters.moves import SheetMove


@dataclass(frozen=True)
class Rolls:
    # Such as "Hard +2". Empty for a move that isn't rolled.
    usual: str
    # Each says when it applies.
    others: list[str]


@dataclass(frozen=True)
class OwnMove:
    name: str
    rolls: Rolls
    text: MoveText
    war_table: WarTable | None


@dataclass(frozen=True)
class BasicMove:
    name: str
    rolls: Rolls
    is_advanced: bool
    advanced_text: str


@dataclass(frozen=True)
class PrintedMoves:
    own: list[OwnMove]
    basic: list[BasicMove]
    # The rest of those that everyone has, by the name of their group.
    groups: dict[str, list[BasicMove]]


def present_moves(character: Character, sheet: Sheet) -> PrintedMoves:
    # Cockpit moves are on the Lost Sword's own pages.
    own_moves = [move for move in sheet.own_moves if move.kind != "cockpit"]
    advanced_last = sorted(own_moves, key=lambda move: move.kind == "advanced")
    return PrintedMoves(
        own=[_own_move(move, sheet) for move in advanced_last],
        basic=[_basic_move(move, character, sheet) for move in ungrouped(sheet.edition, sheet.common_moves)],
        groups={
            group.name: [_basic_move(move, character, sheet) for move in group.moves]
            for group in in_groups(sheet.edition, sheet.common_moves)
        },
    )


def _own_move(move: Move, sheet: Sheet) -> OwnMove:
    return OwnMove(move.name, _rolls(move, sheet), present_move_text(move, sheet.edition), war_table_for(move))


def _basic_move(move: Move, character: Character, sheet: Sheet) -> BasicMove:
    return BasicMove(
        name=move.name,
        rolls=_rolls(move, sheet),
        is_advanced=move.key in character.advanced,
        advanced_text=move.advanced.text if move.advanced else "",
    )


def _rolls(move: Move, sheet: Sheet) -> Rolls:
    sheet_move = SheetMove(move, sheet)
    labels = [label for _way, label in sheet_move.ways]
    return Rolls(
        usual=labels[0] if labels else "",
        others=[f"{label} {way.when}" for way, label in sheet_move.other_ways],
    )
