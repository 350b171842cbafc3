from typing import Any

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render

from apocalypse.table.actions.harm import deal as deal_hits
from apocalypse.table.arena import Arena, Fill, fill_of
from apocalypse.table.arena_menus import menu
from apocalypse.table.harm_form import BlowForm
from apocalypse.table.scene import Scene
from campaigns.access import mc_view
from campaigns.changes import Change
from campaigns.commands import cleaned, mc_command
from campaigns.forms import IdForm
from campaigns.models import Seat
from moves.rules.errors import Refused
from moves.rules.harm import SIZES, Blow
from sheets import queries
from sheets.models import Roll

SIDES = ("out", "back")


def _arena(mc: Seat) -> Arena:
    return Arena(Scene(mc.table), list(mc.table.threats.all()), list(mc.table.machines.filter(building=False)))


def _forms(data: QueryDict, arena: Arena) -> list[BlowForm]:
    return [BlowForm(data, arena, side) for side in SIDES if side == SIDES[0] or f"{side}-amount" in data]


def _as_posted(sides: list[Fill]) -> QueryDict:
    data = QueryDict(mutable=True)
    for side, fill in zip(SIDES, sides, strict=False):
        for name, value in fill.items():
            data.setlist(f"{side}-{name}", [str(each) for each in value] if isinstance(value, list) else [str(value)])
    return data


def _card(seat: Seat, data: QueryDict) -> Roll | None:
    id = cleaned(IdForm(data))["card"]
    return queries.card(seat, id) if id else None


def _reading(arena: Arena, card: Roll) -> QueryDict:
    """What the card puts in the form. The form carries this as `seen`, so that a later change can be noticed."""
    data = _as_posted(arena.from_card(card))
    data["dealt"] = str(card.harm_dealt)
    return data


def _changes(arena: Arena, card: Roll | None, data: QueryDict) -> dict[str, list[str]]:
    """The fields that the card would now fill in differently."""
    if card is None or "seen" not in data:
        return {}
    seen = QueryDict(data.get("seen"))
    return {name: values for name, values in _reading(arena, card).lists() if values != seen.getlist(name)}


def _working(arena: Arena, card: Roll | None, data: QueryDict) -> dict[str, Any]:
    return {
        "table": arena.scene.table,
        "forms": _forms(data, arena),
        "card": card,
        "to_pick": card and any(each["by"] == "roller" for each in card.awaiting),
    }


@mc_view
def ask(request: HttpRequest, seat: Seat) -> HttpResponse:
    """Opens on a fight's card, on one target, or blank. Opened again on its card, it keeps what the MC entered."""
    arena, card = _arena(seat), _card(seat, request.GET)
    if card and "seen" in request.GET:
        data = request.GET.copy()
        for name, values in _changes(arena, card, request.GET).items():
            data.setlist(name, values)
    elif card:
        data = _reading(arena, card)
    else:
        target = cleaned(IdForm(request.GET))["target"]
        data = _as_posted([fill_of(Blow(2)) | {"targets": [target] if target in arena.targets else []}])
    context, roller = _working(arena, card, data), card.character_id if card and card.weapon else None
    context |= {
        "sides": [
            (form, menu(arena, form["targets"].value(), roller, in_return=form.prefix == "back"))
            for form in context["forms"]
        ],
        "seen": _reading(arena, card).urlencode() if card else "",
        "armory": arena.armory,
        "book": arena.book,
        "sizes": SIZES,
        "has_machines": bool(arena.machines),
    }
    return render(request, "table/harm/deal.html", context)


@mc_view
def preview(request: HttpRequest, seat: Seat) -> HttpResponse:
    arena, card = _arena(seat), _card(seat, request.GET)
    context = _working(arena, card, request.GET) | {"stale": bool(_changes(arena, card, request.GET))}
    return render(request, "table/harm/working.html", context)


@mc_command
def deal(request: HttpRequest, change: Change) -> None:
    arena, card = _arena(change.seat), _card(change.seat, request.POST)
    if _changes(arena, card, request.POST):
        raise Refused("The card has changed since you opened this, so nothing was dealt. Update from the card first.")
    hits = [hit for form in _forms(request.POST, arena) if cleaned(form) for hit in form.hits()]
    if not hits:
        raise Refused("Pick who takes the harm.")
    deal_hits(change, hits, card)
