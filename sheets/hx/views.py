from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.commands.decorators import cleaned, command
from campaigns.events.changes import Change
from campaigns.forms import NameForm, TextForm, value_in
from campaigns.models import Seat
from campaigns.models.base import LINE_LENGTH
from campaigns.saving.values import require_unchanged
from campaigns.seats.access import seat_view
from moves.rules.hx import HIGHEST
from sheets.characters.actions import write_on
from sheets.characters.queries import editable, readable
from sheets.hx import actions, linking
from sheets.hx.forms import LinkForm, MatchForm, VolunteerForm
from sheets.hx.offers import present_link_dialog
from sheets.rolls.forms import AmountForm


@command
def shift(request: HttpRequest, change: Change, character_id: str, other_id: str) -> None:
    character = editable(change.seat, character_id)
    amount = cleaned(AmountForm(request.POST))["amount"]
    actions.shift_hx(change, character, other_id, amount)


@command
def set_value(request: HttpRequest, change: Change, character_id: str, other_id: str) -> None:
    character = editable(change.seat, character_id)
    require_unchanged(request.POST, character.hx_with(other_id))
    actions.set_hx(change, character, other_id, value_in(request.POST, "Hx", change.table.rules.lowest_hx, HIGHEST))


@command
def give_part(request: HttpRequest, change: Change, character_id: str, other_id: str) -> None:
    character = editable(change.seat, character_id)
    actions.choose_history(change, character, other_id, value_in(request.POST, "Part", 0, 99))


@command
def note(request: HttpRequest, change: Change, character_id: str, other_id: str) -> None:
    character = editable(change.seat, character_id)
    path = f"hx_notes.{other_id}"
    what = f"note on {actions.acquaintance_name(character, other_id)}"
    form = TextForm(request.POST, character, path, LINE_LENGTH, keeps_lines=True)
    write_on(change, character, character, path, what, **cleaned(form))


@command
def volunteer(request: HttpRequest, change: Change, character_id: str) -> None:
    character = readable(change.seat, character_id)
    given = cleaned(VolunteerForm(request.POST, change.table))
    volunteer = editable(change.seat, given["volunteer"].id)
    actions.volunteer(change, volunteer, character, given["place"])


@command
def add_outsider(request: HttpRequest, change: Change, character_id: str) -> None:
    character = editable(change.seat, character_id)
    actions.add_outsider(change, character, **cleaned(NameForm(request.POST)))


@command
def drop_outsider(request: HttpRequest, change: Change, character_id: str, other_id: str) -> None:
    actions.drop_outsider(change, editable(change.seat, character_id), other_id)


@seat_view
def ask_link(request: HttpRequest, seat: Seat, character_id: str, other_id: str) -> HttpResponse:
    character = editable(seat, character_id)
    seats = {each.id: each for each in seat.table.seats.filter(removed=False)}
    asked = present_link_dialog(character, other_id, list(seat.table.characters.all()), seats)
    return render(request, "hx/link.jinja", {"asked": asked})


@command
def link(request: HttpRequest, change: Change, character_id: str, other_id: str) -> None:
    character = editable(change.seat, character_id)
    given = cleaned(LinkForm(request.POST, change.table))
    linking.link(change, character, other_id, given["other"], keeps_hx=given["keep"] == "other")


@command
def rule_out(request: HttpRequest, change: Change, character_id: str, other_id: str) -> None:
    character = editable(change.seat, character_id)
    linking.rule_out(change, character, other_id, cleaned(MatchForm(request.POST, change.table))["other"])
