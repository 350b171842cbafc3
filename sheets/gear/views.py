"""Getting, giving and losing gear and trappings."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.commands.decorators import cleaned, command
from campaigns.events.changes import Change
from campaigns.forms import NameForm
from campaigns.models import Seat
from campaigns.seats.access import seat_view
from moves.rules.schema import Gear
from sheets.characters.queries import editable, editable_row
from sheets.gear import actions
from sheets.gear.forms import GiveBarterForm, GiveForm
from sheets.gear.presenters import present_catalogue, present_give, present_give_barter
from sheets.models import Character, Item, Trapping
from sheets.written import listing


def _editable_thing(seat: Seat, thing_id: str) -> tuple[Character, Item | Trapping]:
    if Item.objects.filter(id=thing_id).exists():
        return editable_row(seat, Item, thing_id)
    return editable_row(seat, Trapping, thing_id)


@seat_view
def catalogue(request: HttpRequest, seat: Seat, character_id: str) -> HttpResponse:
    character = editable(seat, character_id)
    return render(request, "gear/catalogue.jinja", {"catalogue": present_catalogue(character)})


@command
def finish_listing(request: HttpRequest, change: Change, character_id: str) -> HttpResponse:
    """Answers with the catalogue again, since they were about to add something."""
    character = editable(change.seat, character_id)
    listing.finish_listing(change, character)
    return render(request, "gear/catalogue.jinja", {"catalogue": present_catalogue(character)})


@command
def acquire(request: HttpRequest, change: Change, character_id: str, kind: str, key: str) -> None:
    character = editable(change.seat, character_id)
    rules = change.table.rules
    entry = rules.gear.get(key) if kind == "gear" else rules.trappings.get(key)
    if entry is None:
        raise Http404
    actions.acquire(change, character, entry)


@command
def invent(request: HttpRequest, change: Change, character_id: str) -> None:
    character = editable(change.seat, character_id)
    name = cleaned(NameForm(request.POST))["name"]
    found = actions.look_up(change.table.rules, name) if "look_up" in request.GET else None
    actions.acquire(change, character, found or Gear(name=name))


@command
def discard(request: HttpRequest, change: Change, thing_id: str) -> None:
    character, thing = _editable_thing(change.seat, thing_id)
    actions.discard(change, character, thing)


@seat_view
def ask_give(request: HttpRequest, seat: Seat, thing_id: str) -> HttpResponse:
    character, thing = _editable_thing(seat, thing_id)
    return render(request, "gear/give.jinja", {"give": present_give(character, thing)})


@command
def give(request: HttpRequest, change: Change, thing_id: str) -> None:
    character, thing = _editable_thing(change.seat, thing_id)
    actions.give(change, character, thing, **cleaned(GiveForm(request.POST, change.table)))


@seat_view
def ask_give_barter(request: HttpRequest, seat: Seat, character_id: str) -> HttpResponse:
    character = editable(seat, character_id)
    return render(request, "gear/give.jinja", {"give": present_give_barter(character)})


@command
def give_barter(request: HttpRequest, change: Change, character_id: str) -> None:
    character = editable(change.seat, character_id)
    actions.give_barter(change, character, **cleaned(GiveBarterForm(request.POST, change.table)))
