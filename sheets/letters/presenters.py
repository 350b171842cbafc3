from dataclasses import dataclass

from django.urls import reverse

from moves.reference.move_text import MoveText, present_move_text
from moves.rules.schema import Move
from sheets.characters import queries as character_queries
from sheets.models import Character, Letter
from sheets.rolls.presenters.fields import FieldOption, no_target_options
from sheets.rolls.presenters.moves import SheetMove
from sheets.vehicles.presenters import VehicleFields, present_vehicle_fields
from sheets.vehicles.usual import usual_vehicles


@dataclass(frozen=True)
class LetterDialog:
    move: Move
    text: MoveText
    recipient_name: str
    vehicles: VehicleFields | None
    targets: list[FieldOption] | None
    throws_dice: bool
    submit_label: str
    play_url: str
    put_aside_url: str


def present_letter(letter: Letter, character: Character) -> LetterDialog:
    move = letter.move
    sheet_move = SheetMove(move, character.sheet)
    return LetterDialog(
        move=move,
        text=present_move_text(move, sheet_move.sheet.edition, with_needs=not sheet_move.lacks),
        recipient_name=letter.recipient.name,
        vehicles=present_vehicle_fields(character, move, usual_vehicles(character, move)) if move.vehicles else None,
        targets=_targets(character, move) if sheet_move.names_a_target else None,
        throws_dice=bool(move.stat) and not move.interruptible,
        submit_label=f"Roll {sheet_move.label}" if move.stat else "Play it",
        play_url=reverse("play-letter", args=[character.table_id, letter.id]),
        put_aside_url=reverse("burn-letter", args=[character.table_id, letter.id]),
    )


def _targets(character: Character, move: Move) -> list[FieldOption]:
    others = [FieldOption(other.id, other.title) for other in character_queries.others(character)]
    return no_target_options(move) + others
