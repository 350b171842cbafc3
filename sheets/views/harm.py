from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.access import seat_view
from campaigns.changes import Change
from campaigns.commands import cleaned, command, mc_command
from campaigns.forms import SwitchForm
from campaigns.models import Seat
from moves.rules.harm import after_debility
from sheets import queries
from sheets.actions import harm
from sheets.forms.harm import HealForm


@seat_view
def ask_heal(request: HttpRequest, seat: Seat, character_id: str) -> HttpResponse:
    character = queries.editable(seat, character_id)
    return render(request, "sheets/harm/heal.html", {"character": character, "others": queries.others(character)})


@command
def heal(request: HttpRequest, change: Change, character_id: str) -> None:
    harm.heal(change, queries.editable(change.seat, character_id), **cleaned(HealForm(request.POST, change.table)))


@mc_command
def rest(request: HttpRequest, change: Change, character_id: str) -> None:
    harm.rest(change, queries.editable(change.seat, character_id))


@mc_command
def worsen(request: HttpRequest, change: Change, character_id: str) -> None:
    harm.worsen(change, queries.editable(change.seat, character_id))


@command
def stabilize(request: HttpRequest, change: Change, character_id: str) -> None:
    harm.stabilize(change, queries.editable(change.seat, character_id), **cleaned(SwitchForm(request.POST)))


@seat_view
def ask_debility(request: HttpRequest, seat: Seat, character_id: str) -> HttpResponse:
    character = queries.editable(seat, character_id)
    context = {"character": character, "stops_at": after_debility(character.wound.get("was", 0))}
    return render(request, "sheets/harm/debility.html", context)


@command
def take_debility(request: HttpRequest, change: Change, character_id: str, name: str) -> None:
    harm.take_debility(change, queries.editable(change.seat, character_id), name)


@command
def keep_wound(request: HttpRequest, change: Change, character_id: str) -> None:
    harm.keep_wound(change, queries.editable(change.seat, character_id))


@command
def mark_debility(request: HttpRequest, change: Change, character_id: str, name: str) -> None:
    harm.mark_debility(change, queries.editable(change.seat, character_id), name, **cleaned(SwitchForm(request.POST)))


@command
def mark_midnight_box(request: HttpRequest, change: Change, character_id: str, name: str) -> None:
    character = queries.editable(change.seat, character_id)
    harm.mark_midnight_box(change, character, name, **cleaned(SwitchForm(request.POST)))
