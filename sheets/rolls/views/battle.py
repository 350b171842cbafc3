"""What a battle move's card has besides: variants, rounds, and options that name an ally."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.commands.decorators import cleaned, command
from campaigns.events.changes import Change
from campaigns.models import Seat
from campaigns.seats.access import seat_view
from sheets.rolls import queries
from sheets.rolls.actions import amendments, picks, rounds
from sheets.rolls.forms import DiceForm, PickForm, VariantForm
from sheets.rolls.presenters.allies import present_ally_dialog


@seat_view
def ask_ally(request: HttpRequest, seat: Seat, roll_id: str) -> HttpResponse:
    roll = queries.card(seat, roll_id)
    given = cleaned(PickForm(request.GET))
    option = picks.option_on_offer(seat, roll, given["choice"], given["place"])
    content = present_ally_dialog(roll, option, given["choice"], given["place"])
    return render(request, "rolls/dialogs/ally.jinja", {"content": content})


@command
def vary(request: HttpRequest, change: Change, roll_id: str) -> None:
    character, roll = queries.own_card(change.seat, roll_id)
    amendments.vary(change, character, roll, cleaned(VariantForm(request.POST))["variant"])


@command
def next_round(request: HttpRequest, change: Change, roll_id: str) -> None:
    roll = queries.card(change.seat, roll_id)
    character = queries.own_side_of(change.seat, roll)
    given = cleaned(DiceForm(request.POST, change.table))
    rounds.next_round(change, character, roll, given["dice"], real_dice=given["real_dice"], line=given["line"])
