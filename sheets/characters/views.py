from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django_htmx.http import HttpResponseClientRedirect

from campaigns.commands.consent import agreed_to, may_ask_first
from campaigns.commands.decorators import cleaned, command, mc_command
from campaigns.events.changes import Change
from campaigns.forms import PageForm, TextForm
from campaigns.models import Role, Seat
from campaigns.pictures.encoding import PORTRAIT_SIDE
from campaigns.pictures.uploads import takes_picture
from campaigns.seats.access import mc_view, seat_view
from sheets.characters import actions, queries
from sheets.characters.presenters.history import present_history
from sheets.characters.presenters.players import present_hand_over
from sheets.creation.actions import make_another


@command
def make(request: HttpRequest, change: Change) -> HttpResponse:
    character = make_another(change)
    return HttpResponseClientRedirect(character.get_absolute_url())


@may_ask_first
@command
def delete(request: HttpRequest, change: Change, character_id: str) -> None:
    actions.delete_character(change, queries.editable(change.seat, character_id), agreed_to(request))


@command
def claim(request: HttpRequest, change: Change, character_id: str) -> None:
    actions.claim(change, queries.readable(change.seat, character_id))


@mc_view
def ask_hand_over(request: HttpRequest, seat: Seat, character_id: str) -> HttpResponse:
    character = queries.readable(seat, character_id)
    return render(request, "characters/hand_over.jinja", {"hand_over": present_hand_over(character)})


@mc_command
def hand_over(request: HttpRequest, change: Change, character_id: str, seat_id: str = "") -> None:
    player = get_object_or_404(change.table.seats, id=seat_id, role=Role.PLAYER, removed=False) if seat_id else None
    actions.hand_over(change, queries.readable(change.seat, character_id), player)


@command
def write(request: HttpRequest, change: Change, character_id: str, field: str) -> None:
    character = queries.editable(change.seat, character_id)
    if field not in actions.TEXTS:
        raise Http404
    form = TextForm(request.POST, character, field, keeps_lines=field not in actions.ONE_LINE_TEXTS)
    actions.write(change, character, field, **cleaned(form))


@command
def write_privately(request: HttpRequest, change: Change, character_id: str) -> None:
    character = get_object_or_404(change.table.characters, id=character_id, seat=change.seat)
    actions.write_privately(change, character, **cleaned(TextForm(request.POST, character, "private_notes")))


@seat_view
def history(request: HttpRequest, seat: Seat, character_id: str) -> HttpResponse:
    character = queries.readable(seat, character_id)
    before = cleaned(PageForm(request.GET))["before"]
    template = "characters/earlier_history.jinja" if before else "characters/history.jinja"
    return render(request, template, {"history": present_history(character, seat, before)})


@takes_picture(lambda **arguments: PORTRAIT_SIDE)
@command
def portrait(request: HttpRequest, change: Change, character_id: str, webp: bytes | None) -> None:
    actions.set_portrait(change, queries.editable(change.seat, character_id), webp)
