"""Taking improvements, changing playbook, and coming back from retirement."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django_htmx.http import HttpResponseClientRedirect

from campaigns.commands.consent import agreed_to, may_ask_first
from campaigns.commands.decorators import cleaned, command
from campaigns.events.changes import Change
from campaigns.forms import SwitchForm
from campaigns.models import Seat
from campaigns.seats.access import seat_view
from sheets.characters.queries import editable, playbook_named
from sheets.decisions.views import next_decision
from sheets.improvements import actions, playbook_drafts, retirement
from sheets.improvements.presenters.past_life import present_past_life
from sheets.models import PastLife
from sheets.prompts import consents


@command
def ask_leave(request: HttpRequest, change: Change, character_id: str, key: str) -> None:
    character = editable(change.seat, character_id)
    consents.ask_leave(change, character, playbook_named(change.seat, key))


@command
def build_playbook(request: HttpRequest, change: Change, character_id: str) -> HttpResponse:
    draft = playbook_drafts.open_custom_playbook(change, editable(change.seat, character_id))
    return HttpResponseClientRedirect(draft.get_absolute_url())


@command
def switch_playbook(request: HttpRequest, change: Change, character_id: str) -> HttpResponse:
    draft = playbook_drafts.open_free_switch(change, editable(change.seat, character_id))
    return HttpResponseClientRedirect(draft.get_absolute_url())


@may_ask_first
@command
def come_back(request: HttpRequest, change: Change, character_id: str) -> None:
    character = editable(change.seat, character_id)
    run_by = request.POST.get("value", "")
    if agreed_to(request):
        retirement.ask_leave_to_return(change, character)
    else:
        retirement.offer_to_ask_leave(change, character, run_by)
        retirement.come_back(change, character, run_by)


@seat_view
def past_life(request: HttpRequest, seat: Seat, life_id: str) -> HttpResponse:
    life = get_object_or_404(PastLife, id=life_id, character__table=seat.table)
    return render(request, "improvements/past_life.jinja", {"life": present_past_life(life, seat.table)})


@command
def improve(request: HttpRequest, change: Change, character_id: str, key: str) -> HttpResponse | None:
    character = editable(change.seat, character_id)
    actions.improve(change, character, key)
    return next_decision(request, change, character)


@command
def tick(request: HttpRequest, change: Change, character_id: str, key: str) -> None:
    character = editable(change.seat, character_id)
    actions.tick_by_hand(change, character, key, **cleaned(SwitchForm(request.POST)))
