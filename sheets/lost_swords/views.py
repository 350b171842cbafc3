from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django_htmx.http import HttpResponseClientRedirect

from campaigns import visibility
from campaigns.commands.decorators import cleaned, command, mc_command
from campaigns.events.changes import Change
from campaigns.forms import TextForm
from campaigns.seats.access import require_mc
from sheets import visibility as sheet_visibility
from sheets.characters import queries as character_queries
from sheets.lost_swords import actions, controls, queries
from sheets.models import LostSword


def _find(change: Change, lost_sword_id: str) -> LostSword:
    lost_sword = get_object_or_404(sheet_visibility.lost_swords_for(change.seat, change.table), id=lost_sword_id)
    if not queries.may_run(change.seat, lost_sword):
        raise PermissionDenied("Only its pilot’s player and the MC can change it.")
    return lost_sword


@command
def open_capsule(request: HttpRequest, change: Change, character_id: str, prep_id: str) -> HttpResponse:
    pilot = character_queries.editable(change.seat, character_id)
    capsule = get_object_or_404(visibility.without_secrets(change.table.threats.all()), id=prep_id)
    lost_sword = actions.open_capsule(change, pilot, capsule)
    return HttpResponseClientRedirect(lost_sword.get_absolute_url())


@mc_command
def make_enemy(request: HttpRequest, change: Change) -> HttpResponse:
    return HttpResponseClientRedirect(actions.make_enemy(change).get_absolute_url())


@command
def rename(request: HttpRequest, change: Change, lost_sword_id: str) -> None:
    lost_sword = _find(change, lost_sword_id)
    actions.rename(change, lost_sword, **cleaned(TextForm(request.POST, lost_sword, "name")))


@command
def use_control(request: HttpRequest, change: Change, lost_sword_id: str, control: str) -> None:
    lost_sword = _find(change, lost_sword_id)
    if control not in controls.BY_NAME:
        raise Http404
    if control in controls.FOR_THE_MC_ALONE:
        require_mc(change.seat)
    controls.BY_NAME[control](change, lost_sword, request.POST)
