"""A player takes harm on their own screen."""

from django import forms
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render

from apocalypse.fights import aiming, dealing
from apocalypse.fights.cards import struck_by, taker_of
from apocalypse.fights.forms import HarmForm
from apocalypse.fights.impacts import impact_values
from apocalypse.fights.presenters.take import present_take
from apocalypse.fights.presenters.take_working import present_take_working
from apocalypse.fights.sources import Source
from campaigns.commands.decorators import cleaned, command
from campaigns.events.changes import Change
from campaigns.models import Seat
from campaigns.seats.access import seat_view
from moves.rules.errors import Refused
from moves.rules.words import possessive
from sheets.characters import queries as character_queries
from sheets.models import Character
from sheets.rolls import queries as roll_queries


class SourceForm(forms.Form):
    card = forms.SlugField(required=False)
    answers = forms.SlugField(required=False)


def _source(seat: Seat, data: QueryDict) -> Source:
    ids = cleaned(SourceForm(data))
    card = roll_queries.card(seat, ids["card"]) if ids["card"] else None
    answers = roll_queries.card(seat, ids["answers"]) if ids["answers"] else None
    return Source(card, answers)


def _opening(source: Source, character: Character) -> dict[str, str | int]:
    opening: dict[str, str | int] = {"amount": 1}
    if attack := source.attack:
        opening = {
            "amount": attack.blow.total,
            "ap": attack.blow.ap,
            "harm_type": attack.blow.harm_type,
            "attacker": attack.hand.id if attack.hand else "",
            "their_size": attack.blow.size,
            **impact_values(attack.blow),
        }
    if source.card:
        opening["taker"] = struck_by(source.card)
    elif source.answers:
        opening["taker"] = taker_of(source.answers, character).id
    return opening


@seat_view
def ask(request: HttpRequest, seat: Seat, character_id: str) -> HttpResponse:
    """The dialog, or just its working as the fields change."""
    character = character_queries.editable(seat, character_id)
    source = _source(seat, request.GET)
    is_opening = "amount" not in request.GET
    form = HarmForm(_opening(source, character) if is_opening else request.GET, character)
    if source.card and source.card.aimed_at and source.card.aimed_at not in form.takers:
        raise Refused(
            f"{source.card.target_name} is no longer {possessive(character.title)}. The MC can name another target."
        )
    if is_opening:
        return render(request, "fights/take.jinja", {"take": present_take(form, source)})
    return render(request, "fights/take_working.jinja", {"working": present_take_working(form, source)})


@command
def take(request: HttpRequest, change: Change, character_id: str) -> None:
    character = character_queries.editable(change.seat, character_id)
    source = _source(change.seat, request.POST)
    form = HarmForm(request.POST, character)
    cleaned(form)
    source.check_may_be_taken(character, seen=request.POST.get("seen"), is_another_blow="another" in request.POST)
    dealing.deal(change, aiming.work_out([form.aim(source.attack, source.answers)]))
