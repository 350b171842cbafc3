"""Finding a move, reading it, making it, and putting it on a sheet."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django_htmx.http import HttpResponseClientRedirect, retarget

from campaigns.commands.decorators import cleaned, command, mc_command
from campaigns.events.changes import Change
from campaigns.forms import IdForm, SwitchForm
from campaigns.models import Seat
from campaigns.seats.access import seat_view
from sheets.characters import pins
from sheets.characters import queries as character_queries
from sheets.decisions.views import next_decision
from sheets.drafts import actions as draft_actions
from sheets.improvements import actions as improvement_actions
from sheets.rolls import finding, queries
from sheets.rolls.actions import choosing, countdowns, showing
from sheets.rolls.forms import MoveForm, ReadingForm
from sheets.rolls.presenters.finder import present_finder, present_later_moves
from sheets.rolls.presenters.move_dialog import present_move_dialog
from sheets.rolls.presenters.stealth import present_stealth_dialog
from sheets.written.listed_moves import list_move
from sheets.written.listing import is_being_listed


@seat_view
def find(request: HttpRequest, seat: Seat) -> HttpResponse:
    character = finding.acting_character(seat, request.GET.get("character", ""))
    finder = present_finder(seat.table, character, "find-more-moves")
    return render(request, "rolls/dialogs/find_move.jinja", {"finder": finder})


@seat_view
def find_more(request: HttpRequest, seat: Seat) -> HttpResponse:
    character = finding.acting_character(seat, request.GET.get("character", ""))
    return render(request, "rolls/dialogs/found_moves.jinja", {"moves": present_later_moves(seat.table, character)})


@seat_view
def show(request: HttpRequest, seat: Seat, key: str) -> HttpResponse:
    move = queries.move_named(seat, key)
    character = finding.acting_character(seat, request.GET.get("character", ""))
    prompt_id = cleaned(IdForm(request.GET))["prompt"]
    content = present_move_dialog(seat, move, character, prompt_id, asked_for_stat=request.GET.get("way", ""))
    return render(request, "rolls/dialogs/move.jinja", {"content": content})


@command
def make(request: HttpRequest, change: Change, character_id: str, key: str) -> HttpResponse | None:
    character = character_queries.editable(change.seat, character_id)
    move = queries.move_named(change.seat, key)
    if move.handler == "war":
        war_board = draft_actions.open_for(change, character, "war", {"move": key})
        return HttpResponseClientRedirect(war_board.get_absolute_url())

    form = MoveForm(request.POST, change.table)
    given = cleaned(form)
    try:
        choosing.make_chosen_move(
            change,
            character,
            move,
            given["dice"],
            form.answers(character, move, _prompt_id(request)),
            real_dice=given["real_dice"],
            prompt_id=_prompt_id(request),
            reading=ReadingForm(request.POST).given_reading(),
        )
    except choosing.NeedsReading as needed:
        content = present_stealth_dialog(move, needed.lost_swords, request.get_full_path(), form)
        return retarget(render(request, "rolls/dialogs/stealth.jinja", {"content": content}), "#dialog")
    return None


def _prompt_id(request: HttpRequest) -> str:
    """A button has it in its URL, and the prompt's own dialog has it in a field."""
    return str(cleaned(IdForm(request.GET))["prompt"] or cleaned(IdForm(request.POST))["prompt"])


@command
def show_the_table(request: HttpRequest, change: Change, key: str) -> None:
    showing.show_move(change, queries.move_named(change.seat, key))


@mc_command
def start_battle(request: HttpRequest, change: Change) -> None:
    countdowns.start_battle(change)


@command
def learn(request: HttpRequest, change: Change, character_id: str, key: str) -> HttpResponse | None:
    character = character_queries.editable(change.seat, character_id)
    with_gains = cleaned(SwitchForm(request.POST))["on"]
    move = queries.move_named(change.seat, key)
    if "newly_gained" in request.POST:
        improvement_actions.learn_move(change, character, move)
    elif with_gains and is_being_listed(character):
        list_move(change, character, move)
    else:
        improvement_actions.learn_move(change, character, move, with_gains)
    return next_decision(request, change, character)


@command
def forget(request: HttpRequest, change: Change, character_id: str, key: str) -> None:
    character = character_queries.editable(change.seat, character_id)
    improvement_actions.forget_move(change, character, queries.move_named(change.seat, key))


@command
def pin(request: HttpRequest, change: Change, character_id: str, key: str) -> None:
    character = character_queries.editable(change.seat, character_id)
    move = queries.move_named(change.seat, key)
    if cleaned(SwitchForm(request.POST))["on"]:
        pins.pin(change, character, move)
    else:
        pins.unpin(change, character, move)
