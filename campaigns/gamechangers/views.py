"""Choosing a gamechanger, preparing for it, and unlocking it."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from campaigns.commands.decorators import cleaned, command, mc_command
from campaigns.events.changes import Change
from campaigns.forms import NameForm, OptionKeyForm, SwitchForm, TextForm, value_in
from campaigns.gamechangers import ballots, groundwork, unlocking
from campaigns.gamechangers.forms import CommentForm
from campaigns.models import Groundwork, Question, Role
from campaigns.saving.values import require_unchanged
from campaigns.world.presenters.dialogs import present_prep_dialog

LAST_STEP = 999


def _question_or_404(name: str) -> Question:
    if name not in Question.values:
        raise Http404
    return Question(name)


@mc_command
def open_ballot(request: HttpRequest, change: Change, question: str) -> None:
    questions = list(Question) if question == "both" else [_question_or_404(question)]
    ballots.open_ballots(change, questions, **cleaned(SwitchForm(request.POST)))


@command
def vote(request: HttpRequest, change: Change, question: str) -> None:
    ballots.vote(change, _question_or_404(question), cleaned(OptionKeyForm(request.POST))["value"])


@command
def comment(request: HttpRequest, change: Change, question: str) -> None:
    ballots.comment(change, _question_or_404(question), **cleaned(CommentForm(request.POST)))


@mc_command
def decide(request: HttpRequest, change: Change, question: str) -> None:
    ballots.decide(change, _question_or_404(question), cleaned(OptionKeyForm(request.POST))["value"])


@mc_command
def mark_deed(request: HttpRequest, change: Change) -> None:
    unlocking.mark_deed(change, **cleaned(SwitchForm(request.POST)))


@mc_command
def excuse(request: HttpRequest, change: Change, seat_id: str) -> None:
    player = get_object_or_404(change.table.seats, id=seat_id, role=Role.PLAYER)
    unlocking.excuse(change, player, **cleaned(SwitchForm(request.POST)))


@mc_command
def give_the_word(request: HttpRequest, change: Change) -> None:
    unlocking.give_the_word(change)


@mc_command
def tick_groundwork(request: HttpRequest, change: Change) -> None:
    index = value_in(request.POST, "Place", 0, LAST_STEP)
    groundwork.tick(change, index, **cleaned(SwitchForm(request.POST)))


@mc_command
def save_groundwork(request: HttpRequest, change: Change, field: str) -> HttpResponse | None:
    if field == "new-zone":
        return _make_zone(request, change)
    if field in Groundwork.TEXTS:
        groundwork.write(change, field, **cleaned(TextForm(request.POST, Groundwork(), field)))
    elif field == "zone":
        _choose_zone(request, change)
    elif field == "maelstrom":
        _place_maelstrom(request, change)
    else:
        raise Http404
    return None


def _make_zone(request: HttpRequest, change: Change) -> HttpResponse:
    """It opens to be filled in, as it would on the dashboard."""
    zone = groundwork.make_zone(change, **cleaned(NameForm(request.POST)))
    prep = present_prep_dialog(zone)
    return render(request, prep.template, {"prep": prep})


def _choose_zone(request: HttpRequest, change: Change) -> None:
    zone_id = cleaned(OptionKeyForm(request.POST))["value"]
    require_unchanged(request.POST, unlocking.current_gamechanger(change).groundwork.zone_id)
    zone = get_object_or_404(change.table.zones, id=zone_id) if zone_id else None
    groundwork.choose_zone(change, zone)


def _place_maelstrom(request: HttpRequest, change: Change) -> None:
    part = request.POST.get("value")
    if part is None or part not in ("", *Groundwork.MAELSTROM_PARTS):
        raise Http404
    require_unchanged(request.POST, unlocking.current_gamechanger(change).groundwork.maelstrom)
    groundwork.place_maelstrom(change, part)


@mc_command
def place_capsule(request: HttpRequest, change: Change) -> None:
    groundwork.place_capsule(change, **cleaned(NameForm(request.POST)))
