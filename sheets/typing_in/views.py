from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django_htmx.http import HttpResponseClientRedirect

from campaigns.commands.decorators import command
from campaigns.events.changes import Change
from campaigns.models import Seat
from campaigns.seats.access import seat_view
from sheets.characters.queries import editable
from sheets.typing_in.fields import Answers
from sheets.typing_in.paper import lay_out
from sheets.typing_in.reading import read_sheet
from sheets.written.entering import enter_sheet


@seat_view
def ask_type_in(request: HttpRequest, seat: Seat, character_id: str) -> HttpResponse:
    """A page from before an upgrade asks here for a dialog."""
    character = editable(seat, character_id)
    return HttpResponseClientRedirect(reverse("type-in-screen", args=[seat.table_id, character.id]))


@seat_view
def fields(request: HttpRequest, seat: Seat, character_id: str) -> HttpResponse:
    paper = lay_out(editable(seat, character_id), Answers(request.GET))
    return render(request, "typing_in/fields.jinja", {"paper": paper})


@command
def type_in(request: HttpRequest, change: Change, character_id: str) -> None:
    character = editable(change.seat, character_id)
    answers = Answers(request.POST)
    enter_sheet(change, character, read_sheet(lay_out(character, answers), answers))
