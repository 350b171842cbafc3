from dataclasses import dataclass

from apocalypse.printouts.presenters.common import Heading
from campaigns.models import Table
from moves.reference.move_text import MoveText, present_move_text
from moves.rules.words import with_the
from sheets.improvements.models import OldSheet
from sheets.models import PastLife


@dataclass(frozen=True)
class PrintedPastLife:
    title: str
    sheet_url: str
    heading: Heading
    playbook_name: str
    edition_name: str
    sheet: OldSheet
    moves: list[MoveText]


def present_past_life(life: PastLife, table: Table) -> PrintedPastLife:
    sheet = life.old_sheet
    return PrintedPastLife(
        title=f"{sheet.name} as {with_the(life.playbook)} · {table.name}",
        sheet_url=life.character.get_absolute_url(),
        heading=Heading(sheet.name),
        playbook_name=life.playbook,
        edition_name=table.rules.name,
        sheet=sheet,
        moves=[present_move_text(move, table.rules) for move in sheet.moves],
    )
