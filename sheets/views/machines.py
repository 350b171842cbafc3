from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django_htmx.http import HttpResponseClientRedirect

from campaigns.access import require_mc
from campaigns.actions.values import require_unchanged
from campaigns.changes import Change
from campaigns.commands import cleaned, command, mc_command
from campaigns.forms import OptionKeyForm, SwitchForm, TextForm, value_in
from sheets import queries
from sheets.actions import machines
from sheets.models import Machine


def _find(change: Change, machine_id: str) -> Machine:
    machine = get_object_or_404(queries.machines_for(change.seat, change.table), id=machine_id)
    if not queries.may_run(change.seat, machine):
        raise PermissionDenied("Only its pilot’s player and the MC can change it.")
    return machine


@command
def open_capsule(request: HttpRequest, change: Change, character_id: str, prep_id: str) -> HttpResponse:
    pilot, capsule = (
        queries.editable(change.seat, character_id),
        get_object_or_404(change.table.threats, id=prep_id, revealed=True),
    )
    return HttpResponseClientRedirect(machines.open_capsule(change, pilot, capsule).get_absolute_url())


@mc_command
def make(request: HttpRequest, change: Change) -> HttpResponse:
    return HttpResponseClientRedirect(machines.make_enemy(change).get_absolute_url())


@command
def rename(request: HttpRequest, change: Change, machine_id: str) -> None:
    machine = _find(change, machine_id)
    machines.rename(change, machine, **cleaned(TextForm(request.POST, machine, "name")))


@command
def handle(request: HttpRequest, change: Change, machine_id: str, control: str) -> None:
    """Each control sends a `value`, an `on`, or both."""
    machine, on = _find(change, machine_id), cleaned(SwitchForm(request.POST))["on"]
    key = cleaned(OptionKeyForm(request.POST))["value"]
    if control in ("refit", "delete", "reveal", "damage", "shutdown-pick"):
        require_mc(change.seat)
    match control:
        case "preset":
            machines.choose_preset(change, machine, key)
        case "configuration":
            machines.choose_configuration(change, machine, key)
        case "system":
            machines.fit(change, machine, key, on)
        case "finish":
            machines.finish(change, machine)
        case "refit":
            machines.refit(change, machine)
        case "delete":
            machines.delete(change, machine)
        case "reveal":
            machines.reveal(change, machine, on)
        case "cockpit":
            machines.board(change, machine, on)
        case "pilot":
            require_unchanged(request.POST, machine.pilot_id)
            machines.change_pilot(change, machine, queries.readable(change.seat, key) if key else None)
        case "salvos":
            machines.set_salvos(change, machine, value_in(request.POST, "Salvos", 0, 99))
        case "disable":
            machines.disable(change, machine, key, on)
        case "damage":
            require_unchanged(request.POST, machine.damage)
            machines.set_damage(
                change, machine, value_in(request.POST, "Condition", 0, len(machine.swords.conditions) - 1)
            )
        case "repair":
            machines.repair(change, machine, in_a_garage=on)
        case "shutdown":
            machines.set_shutdown(change, machine, on)
        case "shutdown-pick":
            machines.pick_shutdown(change, machine, value_in(request.POST, "Option", 0, 9), on)
        case _:
            raise Http404
