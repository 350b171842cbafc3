from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django_htmx.http import trigger_client_event

from campaigns.access import seat_view
from campaigns.changes import Change
from campaigns.commands import cleaned, command
from campaigns.consent import may_ask_first
from campaigns.forms import value_in
from campaigns.models import Seat
from sheets import queries
from sheets.actions import creation
from sheets.forms.sheet import TypeInForm


@command
def choose_playbook(request: HttpRequest, change: Change, character_id: str, key: str) -> None:
    character = queries.editable(change.seat, character_id)
    creation.choose_playbook(change, character, queries.playbook_named(change.seat, key))


@command
def choose_stat_line(request: HttpRequest, change: Change, character_id: str) -> None:
    creation.choose_stat_line(
        change, queries.editable(change.seat, character_id), value_in(request.POST, "Line", 0, 99)
    )


@command
def place_stat(request: HttpRequest, change: Change, character_id: str, stat: str) -> None:
    creation.place_stat(
        change, queries.editable(change.seat, character_id), stat, value_in(request.POST, "Value", -9, 9)
    )


@command
def go_to(request: HttpRequest, change: Change, character_id: str, step: str) -> None:
    creation.go_to(change, queries.editable(change.seat, character_id), step)


@may_ask_first
@command
def finish(request: HttpRequest, change: Change, character_id: str) -> None:
    character = queries.editable(change.seat, character_id)
    # The walk's own button asks for the check, and the question's button doesn't.
    if "check" in request.POST:
        creation.ask_about_gaps(change, character)
    creation.finish(change, character)


@seat_view
def ask_type_in(request: HttpRequest, seat: Seat, character_id: str) -> HttpResponse:
    context = {"character": queries.editable(seat, character_id), "rules": seat.table.rules}
    return render(request, "sheets/walk/type_in.html", context)


@command
def type_in(request: HttpRequest, change: Change, character_id: str) -> HttpResponse:
    character = queries.editable(change.seat, character_id)
    creation.type_in(change, character, **cleaned(TypeInForm(request.POST, change.table)))
    return trigger_client_event(HttpResponse(status=204), "sheet:adjust")
