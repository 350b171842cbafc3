from dataclasses import dataclass

from campaigns.models import Table
from moves.reference.move_text import MoveText, present_move_text
from sheets.improvements.models import OldSheet
from sheets.models import PastLife


@dataclass(frozen=True)
class OldMove:
    name: str
    text: MoveText


@dataclass(frozen=True)
class PastLifeDialog:
    id: str
    table_id: str
    playbook: str
    sheet: OldSheet
    moves: list[OldMove]


def present_past_life(life: PastLife, table: Table) -> PastLifeDialog:
    sheet = life.old_sheet
    moves = [OldMove(move.name, present_move_text(move, table.rules)) for move in sheet.moves]
    return PastLifeDialog(life.id, table.id, life.playbook, sheet, moves)
