from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django_htmx.http import HttpResponseClientRedirect

from campaigns.access import seat_view
from campaigns.changes import Change
from campaigns.commands import cleaned, command
from campaigns.forms import SwitchForm
from campaigns.models import Seat
from sheets import queries
from sheets.actions import decisions, improvements
from sheets.forms.moves import OptionForm
from sheets.models import Character, Decision


def _dialog(request: HttpRequest, character: Character, decision: Decision) -> HttpResponse:
    return render(request, "sheets/decide.html", {"table": character.table, "decision": decision})


def next_decision(request: HttpRequest, change: Change, character: Character, current: str = "") -> HttpResponse | None:
    """The one still being made, or whatever this command has opened."""
    just_now = [event.id for event in change.events]
    begun = (
        character.drafts.filter(opened_by__in=just_now).first()
        or change.table.characters.filter(walk_began__in=just_now).first()
    )
    if begun:
        return HttpResponseClientRedirect(begun.get_absolute_url())
    waiting = character.decisions.filter(step="")
    decision = waiting.filter(id=current).first() or waiting.filter(opened_by__in=just_now).first()
    return _dialog(request, character, decision) if decision else None


@seat_view
def show(request: HttpRequest, seat: Seat, decision_id: str) -> HttpResponse:
    return _dialog(request, *queries.editable_row(seat, Decision, decision_id))


@command
def decide(request: HttpRequest, change: Change, decision_id: str) -> HttpResponse | None:
    character, decision = queries.editable_row(change.seat, Decision, decision_id)
    given = cleaned(OptionForm(request.POST))
    decisions.decide(change, character, decision, given["place"], given["on"])
    return next_decision(request, change, character, decision_id)


@command
def close(request: HttpRequest, change: Change, decision_id: str) -> None:
    decisions.close(change, *queries.editable_row(change.seat, Decision, decision_id))


@command
def improve(request: HttpRequest, change: Change, character_id: str, key: str) -> HttpResponse | None:
    character = queries.editable(change.seat, character_id)
    improvements.improve(change, character, key)
    return next_decision(request, change, character)


@command
def tick(request: HttpRequest, change: Change, character_id: str, key: str) -> None:
    character = queries.editable(change.seat, character_id)
    improvements.tick_by_hand(change, character, key, **cleaned(SwitchForm(request.POST)))
