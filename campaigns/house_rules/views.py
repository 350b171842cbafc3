from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.commands.decorators import cleaned, mc_command
from campaigns.events.changes import Change
from campaigns.forms import SwitchForm
from campaigns.house_rules.actions import flip_switch, reword_move
from campaigns.house_rules.forms import WordingForm
from campaigns.house_rules.presenters import present_settings, present_wording
from campaigns.models import Seat, Table
from campaigns.seats import access
from moves.rules.schema import Move


def _move_or_404(table: Table, key: str) -> Move:
    if key not in table.rules.moves:
        raise Http404
    return table.rules.moves[key]


def settings_dialog(request: HttpRequest, table: Table, *, keeps_address: bool = True) -> HttpResponse:
    """Each switch redraws it, which must not lose a webhook's address that is pasted but not yet sent."""
    context = {"settings": present_settings(table), "keeps_address": keeps_address}
    return render(request, "house_rules/settings.jinja", context)


@access.mc_view
def settings(request: HttpRequest, seat: Seat) -> HttpResponse:
    return settings_dialog(request, seat.table)


@mc_command
def flip(request: HttpRequest, change: Change, name: str) -> HttpResponse:
    if name not in change.table.rules.switches:
        raise Http404
    flip_switch(change, name, **cleaned(SwitchForm(request.POST)))
    return settings_dialog(request, change.table)


@access.mc_view
def wording(request: HttpRequest, seat: Seat, key: str) -> HttpResponse:
    move = _move_or_404(seat.table, key)
    return render(request, "house_rules/wording.jinja", {"wording": present_wording(seat.table, move)})


@mc_command
def reword(request: HttpRequest, change: Change, key: str) -> None:
    move = _move_or_404(change.table, key)
    reword_move(change, key, cleaned(WordingForm(request.POST, move)))
