"""Carrying out a gamechanger once it has unlocked."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from apocalypse.endings import changing_the_guard, epilogues, forced_door, moving_on
from apocalypse.endings.presenters.key import present_key_question
from campaigns.commands.decorators import cleaned, command, even_when_closed, mc_command
from campaigns.events.changes import Change
from campaigns.forms import OptionKeyForm, SwitchForm, TextForm
from campaigns.gamechangers import unlocking
from campaigns.models import Seat
from campaigns.seats import access, cookies
from campaigns.tables import closing
from sheets.characters import queries as character_queries


@access.seat_view
def ask_key(request: HttpRequest, seat: Seat, character_id: str, key: str) -> HttpResponse:
    character = character_queries.editable(seat, character_id)
    question = present_key_question(seat.table, character, box_key=key)
    return render(request, "endings/key_question.jinja", {"question": question})


@command
def volunteer(request: HttpRequest, change: Change) -> None:
    changing_the_guard.volunteer(change, **cleaned(SwitchForm(request.POST)))


@mc_command
def change_the_guard(request: HttpRequest, change: Change, seat_id: str) -> None:
    new_mc = access.player_or_404(change.table, seat_id)
    changing_the_guard.change_the_guard(change, new_mc, pass_notes=cleaned(SwitchForm(request.POST))["on"])


@command
def write_epilogue(request: HttpRequest, change: Change, character_id: str) -> None:
    character = character_queries.editable(change.seat, character_id)
    epilogues.write_epilogue(change, character, **cleaned(TextForm(request.POST, character, "epilogue")))


@command
def pass_the_turn(request: HttpRequest, change: Change, seat_id: str) -> None:
    epilogues.pass_the_turn(change, access.player_or_404(change.table, seat_id))


@mc_command
def end_with_epilogues(request: HttpRequest, change: Change) -> None:
    epilogues.end_with_epilogues(change)


@mc_command
def force_the_door(request: HttpRequest, change: Change) -> None:
    way = cleaned(OptionKeyForm(request.POST))["value"]
    forced_door.force_the_door(change, way, converting=cleaned(SwitchForm(request.POST))["on"])


@mc_command
def open_horizons(request: HttpRequest, change: Change) -> None:
    unlocking.open_horizons(change)


@mc_command
def move_on(request: HttpRequest, change: Change) -> None:
    moving_on.move_on(change)


@mc_command
@even_when_closed
def reopen(request: HttpRequest, change: Change) -> None:
    closing.reopen(change)


@access.seat_view
def follow(request: HttpRequest, seat: Seat) -> HttpResponse:
    """Sits the browser in the same person's seat at the table beyond the door."""
    successor = forced_door.seat_beyond(seat)
    if successor is None:
        raise Http404
    return cookies.sit_down(request, redirect(successor.table), successor)
