"""Finding is authorizing: every lookup starts from the viewer's seat."""

from typing import TypeVar

from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet, prefetch_related_objects
from django.http import Http404
from django.shortcuts import get_object_or_404

from campaigns.models import Seat, Table
from moves.rules.schema import Playbook
from moves.rules.words import possessive
from sheets.models import Character, SheetRow

S = TypeVar("S", bound=SheetRow)


def plays(seat: Seat | None, character: Character) -> bool:
    return seat is not None and character.seat_id == seat.id


def may_edit(seat: Seat | None, character: Character) -> bool:
    return seat is not None and (seat.is_mc or plays(seat, character))


def is_unclaimed(character: Character) -> bool:
    return character.seat is None or character.seat.removed


def readable(seat: Seat, character_id: str) -> Character:
    return get_object_or_404(seat.table.characters, id=character_id)


def editable(seat: Seat, character_id: str) -> Character:
    character = readable(seat, character_id)
    if not may_edit(seat, character):
        raise PermissionDenied(f"Only {possessive(character.title)} player and the MC can change this sheet.")
    return character


def editable_row(seat: Seat, model: type[S], row_id: str) -> tuple[Character, S]:
    row = get_object_or_404(model, id=row_id, character__table=seat.table)
    return editable(seat, row.character_id), row


def prefetch_sheets(table: Table, characters: list[Character]) -> None:
    """Reads at once all that their sheets are made from. Only for reading: what is prefetched misses later writes."""
    prefetch_related_objects(characters, "items", "trappings")
    if table.rules.lost_swords:
        prefetch_related_objects(characters, "lost_swords")


def others(character: Character) -> list[Character]:
    return [other for other in character.table.characters.all() if other.id != character.id]


def playbook_named(seat: Seat, key: str) -> Playbook:
    if key not in seat.table.rules.playbooks:
        raise Http404
    return seat.table.rules.playbooks[key]


def in_play(table: Table) -> list[Character]:
    return list(in_play_query(table))


def in_play_query(table: Table) -> QuerySet[Character]:
    """Finished, alive, and somebody's."""
    return table.characters.filter(step="", fate="", seat__removed=False)
