"""The options in the forms that make a move."""

from dataclasses import dataclass

from moves.rules.schema import Move
from sheets.rolls.presenters.moves import SheetMove


@dataclass(frozen=True)
class FieldOption:
    value: str
    label: str
    detail: str = ""
    is_chosen: bool = False


def way_options(sheet_move: SheetMove, asked_for_stat: str = "") -> list[FieldOption]:
    """Empty unless there is a choice. Of two radio buttons that are checked, a browser takes the later."""
    if len(sheet_move.ways) < 2:
        return []
    by_target = _left_to_the_target(sheet_move)
    return by_target + [
        FieldOption(
            value=way.stat,
            label=label,
            detail=", ".join(filter(None, [way.source, way.when])),
            is_chosen=(index == 0 and not by_target) or way.stat == asked_for_stat,
        )
        for index, (way, label) in enumerate(sheet_move.ways)
    ]


def _left_to_the_target(sheet_move: SheetMove) -> list[FieldOption]:
    usual, _ = sheet_move.ways[0]
    against_pcs = next((way for way, _ in sheet_move.ways if way.against_pcs), None)
    if against_pcs is None:
        return []
    detail = f"{against_pcs.name} against a player’s character, or else {usual.name}"
    return [FieldOption("", "Whichever fits", detail, is_chosen=True)]


def no_target_options(move: Move) -> list[FieldOption]:
    if move.target == "required":
        return []
    return [FieldOption("", "An NPC, or nobody")]
