from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.commands.decorators import cleaned, command
from campaigns.events.changes import Change
from campaigns.forms import SwitchForm, value_in
from campaigns.models import Seat
from campaigns.saving.values import require_unchanged
from campaigns.seats.access import seat_view
from sheets.bonuses import actions
from sheets.bonuses.forms import BonusForm, HoldForm
from sheets.bonuses.presenters import present_hold
from sheets.bonuses.queries import spendable_hold
from sheets.bounds import MOST_HOLD
from sheets.characters import queries as character_queries
from sheets.models import Bonus
from sheets.rolls.actions import picks


@seat_view
def ask(request: HttpRequest, seat: Seat, character_id: str) -> HttpResponse:
    character = character_queries.editable(seat, character_id)
    return render(request, "bonuses/add.jinja", {"character": character})


@command
def add(request: HttpRequest, change: Change, character_id: str) -> None:
    character = character_queries.editable(change.seat, character_id)
    actions.add_bonus(change, character, **cleaned(BonusForm(request.POST)))


@command
def switch(request: HttpRequest, change: Change, bonus_id: str) -> None:
    character, bonus = character_queries.editable_row(change.seat, Bonus, bonus_id)
    actions.switch_bonus(change, character, bonus, **cleaned(SwitchForm(request.POST)))


@command
def remove(request: HttpRequest, change: Change, bonus_id: str) -> None:
    character, bonus = character_queries.editable_row(change.seat, Bonus, bonus_id)
    actions.remove_bonus(change, character, bonus)


@command
def add_hold(request: HttpRequest, change: Change, character_id: str) -> None:
    character = character_queries.editable(change.seat, character_id)
    actions.add_hold(change, character, **cleaned(HoldForm(request.POST)))


@seat_view
def show_hold(request: HttpRequest, seat: Seat, hold_id: str) -> HttpResponse:
    _, hold = spendable_hold(seat, hold_id)
    return render(request, "bonuses/hold.jinja", {"content": present_hold(seat.table, hold)})


@command
def spend_hold(request: HttpRequest, change: Change, hold_id: str) -> None:
    character, hold = spendable_hold(change.seat, hold_id)
    picks.spend_plain_hold(change, character, hold)


@command
def set_hold(request: HttpRequest, change: Change, hold_id: str) -> None:
    character, hold = spendable_hold(change.seat, hold_id)
    require_unchanged(request.POST, hold.points)
    actions.set_hold(change, character, hold, value_in(request.POST, "Hold", 0, MOST_HOLD))
