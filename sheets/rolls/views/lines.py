"""Adding a line to a card that is already in the log, or changing it."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.commands.decorators import cleaned, command
from campaigns.events.changes import Change
from campaigns.models import Seat
from campaigns.seats.access import seat_view
from sheets.rolls import queries
from sheets.rolls.actions import lines
from sheets.rolls.forms import LineForm


@seat_view
def ask(request: HttpRequest, seat: Seat, roll_id: str) -> HttpResponse:
    _, roll = queries.own_card(seat, roll_id)
    return render(request, "rolls/dialogs/line.jinja", {"roll": roll})


@command
def write(request: HttpRequest, change: Change, roll_id: str) -> None:
    character, roll = queries.own_card(change.seat, roll_id)
    lines.write_line(change, character, roll, **cleaned(LineForm(request.POST)))
