"""Turning a bare roll into a move."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django_htmx.http import retarget

from campaigns.commands.decorators import cleaned, command
from campaigns.events.changes import Change
from campaigns.models import Seat
from campaigns.seats.access import seat_view
from sheets.rolls import bare_rolls, queries
from sheets.rolls.actions import becoming, choosing
from sheets.rolls.forms import MoveForm, ReadingForm
from sheets.rolls.presenters.bare_roll import present_becoming, present_moves_offered
from sheets.rolls.presenters.stealth import present_stealth_dialog


@seat_view
def offer_moves(request: HttpRequest, seat: Seat, roll_id: str) -> HttpResponse:
    character, roll = queries.own_card(seat, roll_id)
    bare_rolls.check_is_open(roll)
    return render(request, "rolls/dialogs/moves_offered.jinja", {"content": present_moves_offered(character, roll)})


@seat_view
def ask(request: HttpRequest, seat: Seat, roll_id: str, key: str) -> HttpResponse:
    character, roll = queries.own_card(seat, roll_id)
    move = queries.move_named(seat, key)
    bare_rolls.check_can_become(roll, character.sheet, move)
    return render(request, "rolls/dialogs/becoming.jinja", {"content": present_becoming(seat, character, roll, move)})


@command
def become_move(request: HttpRequest, change: Change, roll_id: str, key: str) -> HttpResponse | None:
    character, roll = queries.own_card(change.seat, roll_id)
    move = queries.move_named(change.seat, key)
    form = MoveForm(request.POST, change.table)
    cleaned(form)
    reading = ReadingForm(request.POST).given_reading()
    try:
        becoming.become_move(change, character, roll, move, form.answers(character, move), reading)
    except choosing.NeedsReading as needed:
        content = present_stealth_dialog(move, needed.lost_swords, request.get_full_path(), form, throws_dice=False)
        return retarget(render(request, "rolls/dialogs/stealth.jinja", {"content": content}), "#dialog")
    return None
