from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from apocalypse.table import log
from apocalypse.table.live.regions import Page
from apocalypse.table.scene import Scene
from apocalypse.table.screens import PLAY
from campaigns.access import seat_view
from campaigns.commands import cleaned
from campaigns.forms import PageForm
from campaigns.links import SharedLink
from campaigns.models import Seat


@seat_view
def play(request: HttpRequest, seat: Seat, character_id: str = "") -> HttpResponse:
    context = {
        "page": Page(Scene(seat.table), PLAY, seat, character_id),
        "table": seat.table,
        "heartbeat": settings.HEARTBEAT_SECONDS,
        "invite": SharedLink(request, seat.table.invite_link) if seat.is_mc else None,
    }
    return render(request, PLAY.template, context)


@seat_view
def earlier(request: HttpRequest, seat: Seat) -> HttpResponse:
    page = Page(Scene(seat.table), PLAY, seat)
    return render(request, "table/entries.html", log.entries(page, cleaned(PageForm(request.GET))["before"]))
