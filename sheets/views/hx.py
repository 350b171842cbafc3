from django.http import HttpRequest

from campaigns.actions.values import require_unchanged
from campaigns.changes import Change
from campaigns.commands import cleaned, command
from campaigns.forms import NameForm, TextForm, value_in
from campaigns.models.base import LINE_LENGTH
from moves.rules.hx import HIGHEST
from sheets import queries
from sheets.actions import hx
from sheets.actions.characters import write_on
from sheets.forms.moves import AmountForm
from sheets.forms.sheet import VolunteerForm


@command
def shift(request: HttpRequest, change: Change, character_id: str, other_id: str) -> None:
    hx.shift_hx(
        change, queries.editable(change.seat, character_id), other_id, cleaned(AmountForm(request.POST))["amount"]
    )


@command
def set_value(request: HttpRequest, change: Change, character_id: str, other_id: str) -> None:
    character = queries.editable(change.seat, character_id)
    require_unchanged(request.POST, character.hx_with(other_id))
    hx.set_hx(change, character, other_id, value_in(request.POST, "Hx", change.table.rules.lowest_hx, HIGHEST))


@command
def give_part(request: HttpRequest, change: Change, character_id: str, other_id: str) -> None:
    hx.give_part(change, queries.editable(change.seat, character_id), other_id, value_in(request.POST, "Part", 0, 99))


@command
def note(request: HttpRequest, change: Change, character_id: str, other_id: str) -> None:
    character, path = queries.editable(change.seat, character_id), f"hx_notes.{other_id}"
    what = f"note on {hx.name_known(character, other_id)}"
    write_on(change, character, character, path, what, **cleaned(TextForm(request.POST, character, path, LINE_LENGTH)))


@command
def volunteer(request: HttpRequest, change: Change, character_id: str) -> None:
    sheet, given = queries.readable(change.seat, character_id), cleaned(VolunteerForm(request.POST, change.table))
    hx.volunteer(change, queries.editable(change.seat, given["volunteer"].id), sheet, given["place"])


@command
def add_outsider(request: HttpRequest, change: Change, character_id: str) -> None:
    hx.add_outsider(change, queries.editable(change.seat, character_id), **cleaned(NameForm(request.POST)))


@command
def drop_outsider(request: HttpRequest, change: Change, character_id: str, other_id: str) -> None:
    hx.drop_outsider(change, queries.editable(change.seat, character_id), other_id)
