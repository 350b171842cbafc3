"""Carrying out a gamechanger once it has unlocked."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect

from apocalypse.table.actions import crossing, gamechangers
from campaigns import access
from campaigns.actions import book, unlocking
from campaigns.changes import Change
from campaigns.commands import cleaned, command, even_when_closed, mc_command
from campaigns.forms import OptionKeyForm, SwitchForm, TextForm
from campaigns.models import Role, Seat
from moves.rulebook import EDITIONS
from moves.rules.errors import Refused
from sheets import queries


def _player(change: Change, seat_id: str) -> Seat:
    return get_object_or_404(change.table.seats, id=seat_id, role=Role.PLAYER, removed=False)


@command
def volunteer(request: HttpRequest, change: Change) -> None:
    gamechangers.volunteer(change, **cleaned(SwitchForm(request.POST)))


@mc_command
def change_the_guard(request: HttpRequest, change: Change, seat_id: str) -> None:
    gamechangers.change_the_guard(change, _player(change, seat_id), cleaned(SwitchForm(request.POST))["on"])


@command
def write_epilogue(request: HttpRequest, change: Change, character_id: str) -> None:
    character = queries.editable(change.seat, character_id)
    gamechangers.write_epilogue(change, character, **cleaned(TextForm(request.POST, character, "epilogue")))


@command
def pass_the_telling(request: HttpRequest, change: Change, seat_id: str) -> None:
    gamechangers.pass_the_telling(change, _player(change, seat_id))


@mc_command
def end_with_epilogues(request: HttpRequest, change: Change) -> None:
    gamechangers.end_with_epilogues(change)


@mc_command
def force_the_door(request: HttpRequest, change: Change) -> None:
    way = cleaned(OptionKeyForm(request.POST))["value"]
    if way == "here":
        crossing.stay(change)
    elif way == "close":
        crossing.play_another_game(change)
    elif way in EDITIONS:
        crossing.move_to_a_new_table(change, way)
    else:
        raise Refused("Say how play goes on: here, at a new table, or in another game.")


@mc_command
def open_horizons(request: HttpRequest, change: Change) -> None:
    unlocking.open_horizons(change)


@mc_command
@even_when_closed
def reopen(request: HttpRequest, change: Change) -> None:
    book.reopen(change)


@access.seat_view
def follow(request: HttpRequest, seat: Seat) -> HttpResponse:
    """Sits the browser in the same person's seat at the table beyond the door."""
    if seat.successor is None or seat.successor.removed:
        raise Http404
    return access.sit_down(request, redirect(seat.successor.table), seat.successor)
