from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.commands.decorators import cleaned, command, mc_command
from campaigns.events.changes import Change
from campaigns.models import Seat, Threat
from campaigns.saving.values import require_unchanged
from campaigns.seats.access import seat_view
from campaigns.world.forms import AllyForm
from campaigns.world.queries import prep_or_404
from sheets.ties import actions, alliances
from sheets.ties.forms import AskForm, EditTieForm, NewTieForm, SpotForm, VersionForm
from sheets.ties.presenters.dialogs import present_edit_tie, present_new_tie
from sheets.ties.queries import Network, SeenTie, network_for
from sheets.ties.web import arranging


@seat_view
def ask(request: HttpRequest, seat: Seat) -> HttpResponse:
    given = cleaned(AskForm(request.GET))
    content = present_new_tie(network_for(seat), given["source"], is_debt=given["debt"], secret=given["secret"])
    return render(request, "ties/new.jinja", {"content": content})


@command
def add(request: HttpRequest, change: Change) -> None:
    network = network_for(change.seat)
    actions.add_tie(change, network, **cleaned(NewTieForm(request.POST, network)))


@seat_view
def show(request: HttpRequest, seat: Seat, tie_id: str) -> HttpResponse:
    network = network_for(seat)
    return render(request, "ties/edit.jinja", {"content": present_edit_tie(network, network.tie_or_404(tie_id))})


def _tie_as_seen(request: HttpRequest, network: Network, tie_id: str) -> SeenTie:
    seen = network.tie_or_404(tie_id)
    actions.require_as_seen(seen, **cleaned(VersionForm(request.POST)))
    return seen


@command
def edit(request: HttpRequest, change: Change, tie_id: str) -> None:
    seen = _tie_as_seen(request, network_for(change.seat), tie_id)
    actions.edit_tie(change, seen, **cleaned(EditTieForm(request.POST)))


@command
def remove(request: HttpRequest, change: Change, tie_id: str) -> None:
    actions.remove_tie(change, network_for(change.seat).tie_or_404(tie_id))


@command
def settle(request: HttpRequest, change: Change, tie_id: str) -> None:
    network = network_for(change.seat)
    actions.settle(change, network, _tie_as_seen(request, network, tie_id))


@command
def settle_another_way(request: HttpRequest, change: Change, tie_id: str) -> None:
    network = network_for(change.seat)
    actions.settle_another_way(change, network, _tie_as_seen(request, network, tie_id))


@command
def move_on_web(request: HttpRequest, change: Change, end_id: str) -> None:
    end = network_for(change.seat).end_or_404(end_id)
    arranging.move(change, end, **cleaned(SpotForm(request.POST)))


@command
def lay_out_afresh(request: HttpRequest, change: Change) -> None:
    arranging.lay_out_afresh(change)


@mc_command
def set_ally(request: HttpRequest, change: Change, prep_id: str) -> None:
    threat = prep_or_404(change.seat, Threat, prep_id)
    kind = cleaned(AllyForm(request.POST))["value"]
    require_unchanged(request.POST, threat.ally_kind)
    alliances.set_ally(change, threat, kind)
