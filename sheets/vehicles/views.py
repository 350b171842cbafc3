from django.http import Http404, HttpRequest

from campaigns.commands.decorators import cleaned, command
from campaigns.events.changes import Change
from sheets.characters.queries import editable_row
from sheets.models import Trapping
from sheets.rolls import queries as roll_queries
from sheets.vehicles import amending, harm
from sheets.vehicles.forms import VehiclesForm


@command
def name_vehicles(request: HttpRequest, change: Change, roll_id: str) -> None:
    character, roll = roll_queries.own_card(change.seat, roll_id)
    if roll.named_vehicles is None:
        raise Http404
    form = VehiclesForm(request.POST)
    cleaned(form)
    amending.name_vehicles(change, character, roll, form.named(character, roll.move, roll.named_vehicles))


@command
def repair(request: HttpRequest, change: Change, trapping_id: str) -> None:
    character, vehicle = editable_row(change.seat, Trapping, trapping_id)
    harm.repair(change, character, vehicle)
