from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from campaigns import access
from campaigns.actions import seats
from campaigns.changes import Change
from campaigns.commands import cleaned, command, even_when_closed, mc_command
from campaigns.forms import NameForm
from campaigns.links import SharedLink
from campaigns.models import Role, Seat


def _invite_dialog(request: HttpRequest, seat: Seat) -> HttpResponse:
    context = {"table": seat.table, "link": SharedLink(request, seat.table.invite_link)}
    return render(request, "campaigns/invite.html", context)


def _player(mc: Seat, seat_id: str) -> Seat:
    access.require_mc(mc)
    return get_object_or_404(mc.table.seats, id=seat_id, role=Role.PLAYER, removed=False)


@access.mc_view
def invite(request: HttpRequest, seat: Seat) -> HttpResponse:
    return _invite_dialog(request, seat)


@mc_command
def reset_invite(request: HttpRequest, change: Change) -> HttpResponse:
    seats.reset_invite(change)
    return _invite_dialog(request, change.seat)


@access.seat_view
def menu(request: HttpRequest, seat: Seat) -> HttpResponse:
    others = [held for held in access.seats_held(request.COOKIES, seat.table_id) if held != seat]
    return render(request, "campaigns/menu.html", {"seat": seat, "table": seat.table, "others": others})


@access.seat_view
def my_link(request: HttpRequest, seat: Seat) -> HttpResponse:
    return render(request, "campaigns/my_link.html", {"seat": seat, "link": SharedLink(request, seat.link)})


@access.seat_view
def manage(request: HttpRequest, seat: Seat, seat_id: str) -> HttpResponse:
    # The current link isn't shown: with it the MC could read a player's private notes unnoticed.
    return render(request, "campaigns/manage_seat.html", {"player": _player(seat, seat_id)})


@command
@even_when_closed
def reissue(request: HttpRequest, change: Change, seat_id: str) -> HttpResponse:
    player = _player(change.seat, seat_id)
    seats.reissue_link(change, player)
    return render(request, "campaigns/manage_seat.html", {"player": player, "link": SharedLink(request, player.link)})


@command
@even_when_closed
def remove(request: HttpRequest, change: Change, seat_id: str) -> None:
    seats.remove_player(change, _player(change.seat, seat_id))


@command
def rename(request: HttpRequest, change: Change) -> None:
    seats.rename_seat(change, **cleaned(NameForm(request.POST)))
