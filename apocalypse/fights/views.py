from django.db.models import prefetch_related_objects
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render

from apocalypse.fights import dealing
from apocalypse.fights.harm_form import filling
from apocalypse.fights.harm_form.exchange import Exchange, as_posted, ids_in, reading_of
from apocalypse.fights.presenters.deal import present_deal
from apocalypse.fights.presenters.deal_working import present_deal_working
from campaigns.commands.decorators import cleaned, mc_command
from campaigns.events.changes import Change
from campaigns.forms import IdForm
from campaigns.models import Seat
from campaigns.seats.access import mc_view
from moves.rules.errors import Refused
from sheets.harm.fighters import Fighters, NamedFighters
from sheets.models import Roll
from sheets.rolls import queries as roll_queries


def _card_in(mc: Seat, data: QueryDict) -> Roll | None:
    card_id = cleaned(IdForm(data))["card"]
    if not card_id:
        return None
    card = roll_queries.card(mc, card_id)
    prefetch_related_objects([card], "picks")
    return card


def _exchange(fighters: Fighters, card: Roll | None, data: QueryDict) -> Exchange:
    if card:
        # The roller's sheet is read many times, and this copy of them has it at hand.
        card.character = next((each for each in fighters.characters if each.id == card.character_id), card.character)
    return Exchange(fighters, card, data)


def _opening(asked: Exchange) -> QueryDict:
    """From a fight's card, for one target, or blank. Opened again on its card, it keeps what the MC entered."""
    if asked.card and "seen" in asked.data:
        data = asked.data.copy()
        for name, values in asked.card_changes.items():
            data.setlist(name, values)
        del data["seen"]
        return data
    if asked.card:
        return reading_of(asked.fighters, asked.card)
    target_id = cleaned(IdForm(asked.data))["target"]
    targets = [target_id] if target_id in asked.fighters.by_id else []
    return as_posted([filling.fill_of(filling.USUAL_ATTACK) | {"targets": targets}])


@mc_view
def ask(request: HttpRequest, seat: Seat) -> HttpResponse:
    asked = _exchange(Fighters(seat.table), _card_in(seat, request.GET), request.GET)
    exchange = Exchange(asked.fighters, asked.card, _opening(asked))
    return render(request, "fights/deal.jinja", {"deal": present_deal(exchange)})


@mc_view
def preview(request: HttpRequest, seat: Seat) -> HttpResponse:
    exchange = _exchange(Fighters(seat.table), _card_in(seat, request.GET), request.GET)
    return render(request, "fights/deal_working.jinja", {"working": present_deal_working(exchange)})


@mc_command
def deal(request: HttpRequest, change: Change) -> None:
    card = _card_in(change.seat, request.POST)
    exchange = _exchange(NamedFighters(change.table, ids_in(request.POST, card)), card, request.POST)
    if exchange.card_changes:
        raise Refused("The card has changed since you opened this, so nothing was dealt. Update from the card first.")
    for form in exchange.forms:
        cleaned(form)
    if not exchange.hits:
        raise Refused("Pick who takes the harm.")
    dealing.deal(change, exchange.hits)
