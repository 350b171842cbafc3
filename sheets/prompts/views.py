from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from campaigns.commands.decorators import cleaned, command, mc_command
from campaigns.events.changes import Change
from campaigns.forms import SwitchForm
from campaigns.models import Seat
from campaigns.seats.access import mc_view, seat_view
from sheets.characters import queries as character_queries
from sheets.decisions.views import next_decision
from sheets.models import Character, Prompt
from sheets.prompts import actions, highlights, order
from sheets.prompts.forms import AnswerForm
from sheets.prompts.presenters import present_ask_for_move, present_move_prompt, present_question
from sheets.rolls import queries as roll_queries


def _find(seat: Seat, prompt_id: str) -> tuple[Character, Prompt]:
    prompt = get_object_or_404(Prompt, id=prompt_id, character__table=seat.table)
    if not (seat.is_mc or (prompt.answerer and character_queries.plays(seat, prompt.answerer))):
        raise PermissionDenied("That is someone else’s to answer.")
    return character_queries.readable(seat, prompt.character_id), prompt


def _dialog(request: HttpRequest, seat: Seat, prompt_id: str) -> HttpResponse:
    character, prompt = _find(seat, prompt_id)
    if prompt.move:
        move = roll_queries.move_named(seat, prompt.move)
        return render(request, "prompts/move.jinja", {"content": present_move_prompt(character, prompt, move)})
    return render(request, "prompts/question.jinja", {"content": present_question(seat, character, prompt)})


def _next_dialog(request: HttpRequest, seat: Seat, last: Prompt) -> HttpResponse | None:
    prompt = order.next_after(seat, last)
    return _dialog(request, seat, prompt.id) if prompt else None


@seat_view
def show(request: HttpRequest, seat: Seat, prompt_id: str) -> HttpResponse:
    return _dialog(request, seat, prompt_id)


@command
def answer(request: HttpRequest, change: Change, prompt_id: str) -> HttpResponse | None:
    character, prompt = _find(change.seat, prompt_id)
    actions.answer(change, character, prompt, cleaned(AnswerForm(request.POST))["value"])
    # The MC only offers. Taking it is the player's to decide.
    if prompt.kind == Prompt.Kind.OFFER:
        return None
    return next_decision(request, change, character) or _next_dialog(request, change.seat, prompt)


@command
def skip(request: HttpRequest, change: Change, prompt_id: str) -> HttpResponse | None:
    character, prompt = _find(change.seat, prompt_id)
    actions.skip(change, character, prompt, and_the_rest=cleaned(SwitchForm(request.POST))["on"])
    is_from_dialog = request.headers.get("HX-Target", "").endswith("#dialog")
    return _next_dialog(request, change.seat, prompt) if is_from_dialog else None


@command
def highlight_afresh(request: HttpRequest, change: Change) -> None:
    highlights.ask_afresh(change)


@mc_view
def choose_move(request: HttpRequest, seat: Seat, character_id: str) -> HttpResponse:
    character = character_queries.readable(seat, character_id)
    return render(request, "prompts/ask_for_move.jinja", {"content": present_ask_for_move(character)})


@mc_command
def ask_for_move(request: HttpRequest, change: Change, character_id: str, key: str) -> None:
    character = character_queries.readable(change.seat, character_id)
    actions.ask_for_move(change, character, roll_queries.move_named(change.seat, key))
