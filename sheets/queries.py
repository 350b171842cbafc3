"""Finding is authorizing: every lookup starts from the viewer's seat."""

from typing import TypeVar

from django.core.exceptions import PermissionDenied
from django.db.models import Q, QuerySet
from django.http import Http404
from django.shortcuts import get_object_or_404

from campaigns import rows, visibility
from campaigns.models import Seat, Table
from moves.rules.errors import Refused
from moves.rules.schema import Move, Playbook
from moves.rules.words import stat_name
from sheets.models import Character, Draft, Letter, Machine, Prompt, Roll, SheetRow

S = TypeVar("S", bound=SheetRow)


def plays(seat: Seat | None, character: Character) -> bool:
    return seat is not None and character.seat_id == seat.id


def may_edit(seat: Seat | None, character: Character) -> bool:
    return seat is not None and (seat.is_mc or plays(seat, character))


def is_unclaimed(character: Character) -> bool:
    return character.seat is None or character.seat.removed


def readable(seat: Seat, character_id: str) -> Character:
    if character := rows.first(Character, id=character_id, table=seat.table):
        return character
    raise Http404


def editable(seat: Seat, character_id: str) -> Character:
    character = readable(seat, character_id)
    if not may_edit(seat, character):
        raise PermissionDenied(f"Only {character.title}’s player and the MC can change this sheet.")
    return character


def editable_row(seat: Seat, model: type[S], row_id: str) -> tuple[Character, S]:
    row = get_object_or_404(model, id=row_id, character__table=seat.table)
    return editable(seat, row.character_id), row


def card(seat: Seat, roll_id: str) -> Roll:
    roll = get_object_or_404(seat.table.rolls.select_related("event", "character", "target"), id=roll_id)
    if not visibility.sees(seat, roll.event):
        raise Http404
    if roll.event.undone_by or roll.character is None:
        raise Refused("That roll no longer stands.")
    return roll


def own_card(seat: Seat, roll_id: str) -> tuple[Character, Roll]:
    roll = card(seat, roll_id)
    return editable(seat, roll.character_id or ""), roll


def may_choose(seat: Seat | None, roll: Roll, by: str) -> bool:
    """The MC may pick for anyone, and does for an NPC."""
    chooser = {"roller": roll.character, "target": roll.target}.get(by)
    return seat is not None and (seat.is_mc or (chooser is not None and plays(seat, chooser)))


def others(character: Character) -> list[Character]:
    return [other for other in character.table.characters.all() if other.id != character.id]


def move_named(seat: Seat, key: str) -> Move:
    rules = seat.table.rules
    if key in rules.stats:
        return Move(key=key, name=stat_name(key), kind="stat", stat=key)
    if key not in rules.moves or (rules.moves[key].kind == "special" and not seat.table.is_on("special")):
        raise Http404
    return rules.moves[key]


def playbook_named(seat: Seat, key: str) -> Playbook:
    if key not in seat.table.rules.playbooks:
        raise Http404
    return seat.table.rules.playbooks[key]


def in_play(table: Table) -> list[Character]:
    """Finished, alive, and somebody's."""
    return list(table.characters.filter(step="", fate="", seat__removed=False))


def open_prompts(table: Table) -> list[Prompt]:
    return list(Prompt.objects.filter(character__table=table, done=False).select_related("answerer"))


def drafts_for(viewer: Seat | None, table: Table) -> QuerySet[Draft]:
    """A character's are open to the table. The MC's own are private to that seat."""
    return table.drafts.filter(Q(seat=None) | Q(seat=viewer))


def letters_for(viewer: Seat | None, table: Table) -> QuerySet[Letter]:
    return Letter.objects.filter(Q(sender=viewer) | Q(recipient=viewer), character__table=table)


def machines_for(viewer: Seat | None, table: Table) -> QuerySet[Machine]:
    machines = table.machines.all()
    return machines if viewer is not None and viewer.is_mc else machines.filter(revealed=True)


def may_run(seat: Seat | None, machine: Machine) -> bool:
    return seat is not None and (seat.is_mc or (machine.pilot is not None and plays(seat, machine.pilot)))
