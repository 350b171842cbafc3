from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.commands.decorators import cleaned, mc_command
from campaigns.events.changes import Change
from campaigns.forms import OptionKeyForm
from campaigns.models import Seat, Table
from campaigns.seats.access import mc_view
from moves.rules.errors import Refused
from sheets.essential_threats import actions
from sheets.essential_threats.checklist import ChecklistLine, checklist
from sheets.essential_threats.forms import MakeForm
from sheets.essential_threats.presenters import present_line_dialog


def _find(table: Table, line_id: str) -> ChecklistLine:
    for line in checklist(table):
        if line.id == line_id:
            return line
    raise Refused("That is no longer on the checklist, since its sheet has changed.")


@mc_view
def show(request: HttpRequest, seat: Seat, line_id: str) -> HttpResponse:
    line = present_line_dialog(seat.table, _find(seat.table, line_id))
    return render(request, "essential_threats/dialog.jinja", {"line": line})


@mc_command
def make(request: HttpRequest, change: Change, line_id: str) -> None:
    given = cleaned(MakeForm(request.POST))
    actions.make(change, _find(change.table, line_id), given["name"], *given["value"])


@mc_command
def match(request: HttpRequest, change: Change, line_id: str) -> None:
    threat = change.table.threats.filter(id=cleaned(OptionKeyForm(request.POST))["value"]).first()
    if threat is None:
        raise Refused("Choose a threat that is still in the cast.")
    actions.match(change, _find(change.table, line_id), threat)


@mc_command
def wave_off(request: HttpRequest, change: Change, line_id: str) -> None:
    actions.wave_off(change, _find(change.table, line_id))


@mc_command
def reopen(request: HttpRequest, change: Change, line_id: str) -> None:
    actions.reopen(change, _find(change.table, line_id))
