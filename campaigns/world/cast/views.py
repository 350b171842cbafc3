from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.commands.decorators import cleaned, command, mc_command
from campaigns.events.changes import Change
from campaigns.forms import SwitchForm
from campaigns.models import Gone, Seat, Threat
from campaigns.seats.access import mc_view
from campaigns.world.cast import actions, ordering
from campaigns.world.cast.forms import GoneForm, MoveForm
from campaigns.world.cast.presenters import present_mc_row
from campaigns.world.queries import prep_or_404


@mc_command
def set_in_scene(request: HttpRequest, change: Change, prep_id: str) -> None:
    threat = prep_or_404(change.seat, Threat, prep_id)
    if cleaned(SwitchForm(request.POST))["on"]:
        actions.enter_scene(change, threat)
    else:
        actions.leave_scene(change, threat)


@mc_command
def clear_scene(request: HttpRequest, change: Change) -> None:
    actions.clear_scene(change)


@mc_view
def ask_gone(request: HttpRequest, seat: Seat, prep_id: str) -> HttpResponse:
    threat = prep_or_404(seat, Threat, prep_id)
    return render(request, "world/cast/gone.jinja", {"npc": present_mc_row(threat)})


@mc_command
def set_gone(request: HttpRequest, change: Change, prep_id: str) -> None:
    threat = prep_or_404(change.seat, Threat, prep_id)
    if gone := cleaned(GoneForm(request.POST))["value"]:
        actions.mark_gone(change, threat, Gone(gone))
    else:
        actions.bring_back(change, threat)


@mc_command
def move_in_the_mcs_list(request: HttpRequest, change: Change) -> None:
    move = cleaned(MoveForm(request.POST))
    ordering.move_in_the_mcs_list(change, move["threat"], move["beside"], after=move["side"] == "after")


@command
def move_in_the_shared_list(request: HttpRequest, change: Change) -> None:
    move = cleaned(MoveForm(request.POST))
    ordering.move_in_the_shared_list(change, move["threat"], move["beside"], after=move["side"] == "after")
