from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django_htmx.http import HttpResponseClientRedirect

from apocalypse.imports.actions import bring_from_links
from apocalypse.imports.forms import LinkForm
from apocalypse.imports.presenters import present_paste_dialog
from apocalypse.imports.report import promise_report
from campaigns.commands.decorators import cleaned
from campaigns.events.changes import Change
from campaigns.models import Seat
from campaigns.seats import access


@access.seat_view
def ask_for_links(request: HttpRequest, seat: Seat) -> HttpResponse:
    return render(request, "imports/paste_links.jinja", {"paste": present_paste_dialog(seat)})


def bring_links(request: HttpRequest, change: Change) -> HttpResponse:
    """The half of the `bring-character` command that takes links."""
    text = cleaned(LinkForm({"link": "\n\n".join(request.POST.getlist("link"))}))["link"]
    characters, event = bring_from_links(change, text)
    response = HttpResponseClientRedirect(characters[0].get_absolute_url())
    promise_report(request, response, event)
    return response
