"""Finding is authorizing: every lookup starts from the viewer's seat."""

from typing import TypeVar

from django.core.exceptions import PermissionDenied
from django.shortcuts import get_object_or_404

from campaigns.models import Seat
from sheets.models import Character, SheetRow

S = TypeVar("S", bound=SheetRow)


def plays(seat: Seat | None, character: Character) -> bool:
    return seat is not None and character.seat_id == seat.id


def may_edit(seat: Seat | None, character: Character) -> bool:
    return seat is not None and (seat.is_mc or plays(seat, character))


def readable(seat: Seat, character_id: str) -> Character:
    return get_object_or_404(seat.table.characters, id=character_id)


def editable(seat: Seat, character_id: str) -> Character:
    character = readable(seat, character_id)
    if not may_edit(seat, character):
        raise PermissionDenied(f"Only {character.title}’s player and the MC can change this sheet.")
    return character


def editable_row(seat: Seat, model: type[S], row_id: str) -> tuple[Character, S]:
    row = get_object_or_404(model, id=row_id, character__table=seat.table)
    return editable(seat, row.character_id), row
