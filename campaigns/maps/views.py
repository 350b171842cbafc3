from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django_htmx.http import HttpResponseClientRedirect

from campaigns.commands.decorators import cleaned, command, mc_command
from campaigns.events.changes import Change
from campaigns.events.views import offer_redo
from campaigns.forms import SwitchForm
from campaigns.maps import actions
from campaigns.maps.actions import NewStroke, Point
from campaigns.maps.forms import EraseForm, LabelForm, PinForm, PointForm, StrokeForm, UndoForm
from campaigns.maps.presenters.dialogs import present_label, present_new_label, present_new_pin, present_pin_dialog
from campaigns.maps.queries import find_marker, find_target, zone_or_404
from campaigns.maps.undoing import undo_command, undo_latest
from campaigns.models import MapLabel, MapPin, Seat
from campaigns.pictures.encoding import HANDOUT_SIDE
from campaigns.pictures.uploads import takes_picture
from campaigns.seats.access import require_mc, seat_view
from campaigns.world.pages.queries import WITH_PAGES


def _point_in(data: Any) -> Point:
    return Point(**cleaned(PointForm(data)))


def _marker(seat: Seat, zone_id: str, marker_id: str) -> MapLabel | MapPin:
    return find_marker(seat, zone_or_404(seat, zone_id), marker_id)


@takes_picture(lambda: HANDOUT_SIDE)
@command
def start(request: HttpRequest, change: Change, webp: bytes | None) -> HttpResponse:
    if webp:
        require_mc(change.seat)
    return HttpResponseClientRedirect(actions.start_map(change, webp).get_absolute_url())


@command
def draw(request: HttpRequest, change: Change, zone_id: str) -> None:
    zone = zone_or_404(change.seat, zone_id)
    actions.draw(change, zone, [NewStroke(**cleaned(StrokeForm(request.POST)))])


@command
def erase(request: HttpRequest, change: Change, zone_id: str) -> None:
    zone = zone_or_404(change.seat, zone_id)
    actions.erase(change, zone, **cleaned(EraseForm(request.POST)))


@command
def undo(request: HttpRequest, change: Change, zone_id: str) -> HttpResponse | None:
    zone = zone_or_404(change.seat, zone_id)
    command_id = cleaned(UndoForm(request.POST))["takes_back"]
    undone = undo_command(change, zone, command_id) if command_id else undo_latest(change, zone)
    return offer_redo(undone) if undone else None


@seat_view
def new_label(request: HttpRequest, seat: Seat, zone_id: str) -> HttpResponse:
    label = present_new_label(zone_or_404(seat, zone_id), _point_in(request.GET), request.GET.get("colour", ""))
    return render(request, "maps/label_dialog.jinja", {"label": label})


@command
def add_label(request: HttpRequest, change: Change, zone_id: str) -> None:
    zone = zone_or_404(change.seat, zone_id)
    actions.add_label(change, zone, at=_point_in(request.POST), **cleaned(LabelForm(request.POST)))


@seat_view
def new_pin(request: HttpRequest, seat: Seat, zone_id: str) -> HttpResponse:
    choice = present_new_pin(zone_or_404(seat, zone_id), seat, _point_in(request.GET))
    return render(request, "maps/new_pin_dialog.jinja", {"choice": choice})


@command
def add_pin(request: HttpRequest, change: Change, zone_id: str) -> None:
    zone = zone_or_404(change.seat, zone_id)
    given, at = cleaned(PinForm(request.POST)), _point_in(request.POST)
    if given["secret"]:
        require_mc(change.seat)
    if given["target"]:
        actions.pin(change, zone, find_target(change.seat, given["target"]), at, secret=given["secret"])
    else:
        actions.pin_something_new(change, zone, WITH_PAGES[given["sort"]], given["name"], at, secret=given["secret"])


@seat_view
def show_marker(request: HttpRequest, seat: Seat, zone_id: str, marker_id: str) -> HttpResponse:
    marker = _marker(seat, zone_id, marker_id)
    if isinstance(marker, MapLabel):
        return render(request, "maps/label_dialog.jinja", {"label": present_label(marker)})
    return render(request, "maps/pin_dialog.jinja", {"shown": present_pin_dialog(marker, seat)})


@command
def move(request: HttpRequest, change: Change, zone_id: str, marker_id: str) -> None:
    actions.move(change, _marker(change.seat, zone_id, marker_id), _point_in(request.POST))


@command
def remove(request: HttpRequest, change: Change, zone_id: str, marker_id: str) -> None:
    actions.remove(change, _marker(change.seat, zone_id, marker_id))


@command
def reword_label(request: HttpRequest, change: Change, zone_id: str, marker_id: str) -> None:
    label = _marker(change.seat, zone_id, marker_id)
    if not isinstance(label, MapLabel):
        raise Http404
    actions.reword_label(change, label, **cleaned(LabelForm(request.POST)))


@mc_command
def keep_secret(request: HttpRequest, change: Change, zone_id: str, marker_id: str) -> None:
    pin = _marker(change.seat, zone_id, marker_id)
    if not isinstance(pin, MapPin):
        raise Http404
    actions.keep_secret(change, pin, **cleaned(SwitchForm(request.POST)))
