"""What people do on a card once it is in the log."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from campaigns.commands.decorators import cleaned, command, mc_command
from campaigns.events.changes import Change
from campaigns.forms import TextForm
from campaigns.models import Seat
from campaigns.seats.access import seat_view
from moves.rules.schema import Move
from sheets.characters import queries as character_queries
from sheets.models import Pick, Roll
from sheets.rolls import finding, queries
from sheets.rolls.actions import amendments, choosing, making, picks
from sheets.rolls.actions.allies import Ally
from sheets.rolls.forms import (
    ANSWER_LENGTH,
    AmountForm,
    DiceForm,
    OptionForm,
    PickForm,
    StepInForm,
    TargetForm,
    WeaponForm,
)
from sheets.rolls.presenters.card_dialog import present_card_dialog
from sheets.rolls.presenters.step_in import present_step_in
from sheets.rolls.targets import find_target


def _dialog(request: HttpRequest, seat: Seat, roll_id: str) -> HttpResponse:
    content = present_card_dialog(seat, queries.card(seat, roll_id))
    return render(request, "rolls/dialogs/card.jinja", {"content": content})


@seat_view
def show(request: HttpRequest, seat: Seat, roll_id: str) -> HttpResponse:
    return _dialog(request, seat, roll_id)


def _step_in_move(seat: Seat, key: str) -> Move:
    move = queries.move_named(seat, key)
    if not move.steps_in:
        raise Http404
    return move


@seat_view
def ask_step_in(request: HttpRequest, seat: Seat, roll_id: str, key: str) -> HttpResponse:
    roll = queries.card(seat, roll_id)
    move = _step_in_move(seat, key)
    content = present_step_in(roll, move, finding.who_can_step_in(seat, roll))
    return render(request, "rolls/dialogs/step_in.jinja", {"content": content})


@command
def step_in(request: HttpRequest, change: Change, roll_id: str, key: str) -> None:
    roll = queries.card(change.seat, roll_id)
    move = _step_in_move(change.seat, key)
    form = StepInForm(request.POST, change.table)
    given = cleaned(form)
    character = character_queries.editable(change.seat, given["character"].id)
    answers = form.answers(character, move)
    choosing.step_in(change, character, move, given["dice"], answers, real_dice=given["real_dice"], on=roll)


@command
def go_ahead(request: HttpRequest, change: Change, roll_id: str) -> None:
    character, roll = queries.own_card(change.seat, roll_id)
    given = cleaned(DiceForm(request.POST, change.table))
    making.go_ahead(change, character, roll, given["dice"], real_dice=given["real_dice"], line=given["line"])


@command
def pick(request: HttpRequest, change: Change, roll_id: str) -> None:
    roll = queries.card(change.seat, roll_id)
    given = cleaned(PickForm(request.POST))
    picks.pick(change, roll, given["choice"], given["place"], given["words"], Ally(given["ally"], given["onto"]))


def _card_and_pick(seat: Seat, pick_id: str) -> tuple[Roll, Pick]:
    found = get_object_or_404(Pick, id=pick_id, roll__table=seat.table)
    return queries.card(seat, found.roll_id), found


@command
def unpick(request: HttpRequest, change: Change, pick_id: str) -> None:
    roll, picked = _card_and_pick(change.seat, pick_id)
    picks.unpick(change, roll, picked)


@command
def answer(request: HttpRequest, change: Change, pick_id: str) -> None:
    roll, question = _card_and_pick(change.seat, pick_id)
    given = cleaned(TextForm(request.POST, question, "answer", ANSWER_LENGTH, keeps_lines=True))
    picks.answer(change, roll, question, **given)


@command
def switch(request: HttpRequest, change: Change, roll_id: str) -> None:
    character, roll = queries.own_card(change.seat, roll_id)
    given = cleaned(OptionForm(request.POST))
    amendments.switch_modifier(change, character, roll, given["place"], given["on"])


@mc_command
def amend(request: HttpRequest, change: Change, roll_id: str) -> None:
    character, roll = queries.own_card(change.seat, roll_id)
    amendments.add_modifier(change, character, roll, **cleaned(AmountForm(request.POST)))


@mc_command
def grant(request: HttpRequest, change: Change, roll_id: str) -> None:
    character, roll = queries.own_card(change.seat, roll_id)
    amendments.grant_pick(change, character, roll)


@command
def name_target(request: HttpRequest, change: Change, roll_id: str) -> None:
    character, roll = queries.own_card(change.seat, roll_id)
    target, named = find_target(character, roll.move, cleaned(TargetForm(request.POST))["target"])
    amendments.name_target(change, character, roll, target, named)


@command
def wield(request: HttpRequest, change: Change, roll_id: str) -> HttpResponse:
    """The dialog stays, for naming a target next."""
    character, roll = queries.own_card(change.seat, roll_id)
    amendments.wield(change, character, roll, cleaned(WeaponForm(request.POST))["weapon"])
    return _dialog(request, change.seat, roll_id)
