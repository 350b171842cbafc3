from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.access import seat_view
from campaigns.changes import Change
from campaigns.commands import cleaned, command
from campaigns.models import Seat
from sheets import queries
from sheets.actions import bonuses
from sheets.forms import BonusForm, SwitchForm
from sheets.models import Bonus


@seat_view
def ask(request: HttpRequest, seat: Seat, character_id: str) -> HttpResponse:
    return render(request, "sheets/add_bonus.html", {"character": queries.editable(seat, character_id)})


@command
def add(request: HttpRequest, change: Change, character_id: str) -> None:
    bonuses.add_bonus(change, queries.editable(change.seat, character_id), **cleaned(BonusForm(request.POST)))


@command
def switch(request: HttpRequest, change: Change, bonus_id: str) -> None:
    character, bonus = queries.editable_row(change.seat, Bonus, bonus_id)
    bonuses.switch_bonus(change, character, bonus, **cleaned(SwitchForm(request.POST)))


@command
def remove(request: HttpRequest, change: Change, bonus_id: str) -> None:
    bonuses.remove_bonus(change, *queries.editable_row(change.seat, Bonus, bonus_id))
