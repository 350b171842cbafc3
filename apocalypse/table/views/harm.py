import json

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render

from apocalypse.table.actions.harm import deal as deal_hits
from apocalypse.table.arena import Arena, Fill, fill_of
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


@mc_view
def ask(request: HttpRequest, seat: Seat) -> HttpResponse:
    """Opens on a fight's card, on one target, or blank."""
    arena, given = _arena(seat), cleaned(IdForm(request.GET))
    card = queries.card(seat, given["card"]) if given["card"] else None
    if card:
        sides = arena.from_card(card)
    else:
        sides = [fill_of(Blow(2)) | {"targets": [given["target"]] if given["target"] in arena.targets else []}]
    context = {
        "table": seat.table,
        "forms": _forms(_as_posted(sides), arena),
        "armory": arena.armory,
        "targets": [(row, json.dumps(arena.returned_by(row))) for row in arena.targets.values()],
        "sizes": SIZES,
        "card": card,
        "has_machines": bool(arena.machines),
    }
    return render(request, "table/harm/deal.html", context)


@mc_view
def preview(request: HttpRequest, seat: Seat) -> HttpResponse:
    return render(request, "table/harm/working.html", {"forms": _forms(request.GET, _arena(seat))})


@mc_command
def deal(request: HttpRequest, change: Change) -> None:
    hits = [hit for form in _forms(request.POST, _arena(change.seat)) if cleaned(form) for hit in form.hits()]
    if not hits:
        raise Refused("Pick who takes the harm.")
    if card := cleaned(IdForm(request.POST))["card"]:
        change.update(queries.card(change.seat, card), harm_dealt=True)
    deal_hits(change, hits)
