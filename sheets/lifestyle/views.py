from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.commands.decorators import command
from campaigns.events.changes import Change
from campaigns.forms import value_in
from campaigns.models import Seat
from campaigns.seats.access import seat_view
from sheets.characters import queries as character_queries
from sheets.lifestyle import actions
from sheets.lifestyle.presenters import present_pay_form


@seat_view
def show(request: HttpRequest, seat: Seat, character_id: str) -> HttpResponse:
    form = present_pay_form(character_queries.editable(seat, character_id))
    if form is None:
        raise Http404
    return render(request, "lifestyle/dialog.jinja", {"form": form})


@command
def pay(request: HttpRequest, change: Change, character_id: str) -> None:
    character = character_queries.editable(change.seat, character_id)
    actions.pay(change, character, value_in(request.POST, "Barter", 0, 99))
