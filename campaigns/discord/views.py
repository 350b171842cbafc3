from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.debug import sensitive_post_parameters

from campaigns.commands.decorators import cleaned, even_when_closed, mc_command
from campaigns.discord import actions
from campaigns.discord.forms import WebhookForm
from campaigns.discord.presenters import present_discord
from campaigns.discord.topics import Topic
from campaigns.events.changes import Change
from campaigns.forms import SwitchForm
from campaigns.house_rules.views import settings_dialog
from campaigns.models import Seat
from campaigns.seats import access


@sensitive_post_parameters("url")
@mc_command
def connect(request: HttpRequest, change: Change) -> HttpResponse:
    actions.connect(change, cleaned(WebhookForm(request.POST))["url"])
    return settings_dialog(request, change.table, keeps_address=False)


@mc_command
@even_when_closed
def disconnect(request: HttpRequest, change: Change) -> HttpResponse:
    actions.disconnect(change)
    return settings_dialog(request, change.table)


@mc_command
def choose_topic(request: HttpRequest, change: Change, name: str) -> HttpResponse:
    if name not in Topic.values:
        raise Http404
    actions.choose_topic(change, Topic(name), **cleaned(SwitchForm(request.POST)))
    return settings_dialog(request, change.table)


@mc_command
def send_test(request: HttpRequest, change: Change) -> HttpResponse:
    actions.queue_test(change)
    return settings_dialog(request, change.table)


@access.mc_view
def status(request: HttpRequest, seat: Seat) -> HttpResponse:
    """The open dialog keeps asking for this, since a delivery is no event and so is never pushed."""
    discord = present_discord(seat.table)
    if discord.is_working:
        return render(request, "discord/status.jinja", {"discord": discord})
    # The controls around the status are now wrong too.
    response = settings_dialog(request, seat.table)
    response["HX-Retarget"] = "#dialog"
    response["HX-Reswap"] = "innerHTML"
    return response
