"""Getting, giving and losing gear and trappings."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.access import seat_view
from campaigns.changes import Change
from campaigns.commands import cleaned, command
from campaigns.forms import NameForm
from campaigns.models import Seat
from moves.rules.decisions import gear_summary
from moves.rules.schema import Gear
from sheets import queries
from sheets.actions import belongings
from sheets.forms.sheet import GiveBarterForm, GiveForm
from sheets.models import Character, Item, Trapping


def _thing(seat: Seat, thing_id: str) -> tuple[Character, Item | Trapping]:
    if Item.objects.filter(id=thing_id).exists():
        return queries.editable_row(seat, Item, thing_id)
    return queries.editable_row(seat, Trapping, thing_id)


@seat_view
def catalogue(request: HttpRequest, seat: Seat, character_id: str) -> HttpResponse:
    rules = seat.table.rules
    context = {
        "character": queries.editable(seat, character_id),
        "gear": [(gear, gear_summary(gear)) for gear in rules.gear.values()],
        "trappings": rules.trappings.values(),
    }
    return render(request, "sheets/gear/catalogue.html", context)


@command
def acquire(request: HttpRequest, change: Change, character_id: str, kind: str, key: str) -> None:
    character, rules = queries.editable(change.seat, character_id), change.table.rules
    thing = rules.gear.get(key) if kind == "gear" else rules.trappings.get(key)
    if thing is None:
        raise Http404
    belongings.acquire(change, character, thing)


@command
def invent(request: HttpRequest, change: Change, character_id: str) -> None:
    character, name = queries.editable(change.seat, character_id), cleaned(NameForm(request.POST))["name"]
    in_the_book = belongings.look_up(change.table.rules, name) if "look_up" in request.GET else None
    belongings.acquire(change, character, in_the_book or Gear(name=name))


@command
def discard(request: HttpRequest, change: Change, thing_id: str) -> None:
    belongings.discard(change, *_thing(change.seat, thing_id))


@seat_view
def ask_give(request: HttpRequest, seat: Seat, thing_id: str) -> HttpResponse:
    character, thing = _thing(seat, thing_id)
    return render(
        request, "sheets/gear/give.html", {"character": character, "thing": thing, "others": queries.others(character)}
    )


@command
def give(request: HttpRequest, change: Change, thing_id: str) -> None:
    belongings.give(change, *_thing(change.seat, thing_id), **cleaned(GiveForm(request.POST, change.table)))


@seat_view
def ask_give_barter(request: HttpRequest, seat: Seat, character_id: str) -> HttpResponse:
    character = queries.editable(seat, character_id)
    return render(request, "sheets/gear/give.html", {"character": character, "others": queries.others(character)})


@command
def give_barter(request: HttpRequest, change: Change, character_id: str) -> None:
    character = queries.editable(change.seat, character_id)
    belongings.give_barter(change, character, **cleaned(GiveBarterForm(request.POST, change.table)))
