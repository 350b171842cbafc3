from django.http import HttpRequest

from campaigns.commands.decorators import cleaned, mc_command
from campaigns.events.changes import Change
from campaigns.saving.values import require_unchanged
from campaigns.tables import actions
from campaigns.tables.forms import TimeZoneForm
from campaigns.tables.time_zones import name_in_effect


@mc_command
def adopt_time_zone(request: HttpRequest, change: Change) -> None:
    actions.adopt_time_zone(change, request.POST.get("value", ""))


@mc_command
def set_time_zone(request: HttpRequest, change: Change) -> None:
    require_unchanged(request.POST, name_in_effect(change.table.time_zone))
    actions.set_time_zone(change, cleaned(TimeZoneForm(request.POST))["value"])
