"""The live pages."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from apocalypse.imports.report import mark_as_shown, report_due
from apocalypse.log_page.views import location_or_404
from apocalypse.screens import catalogue, log
from apocalypse.screens.page import Page
from apocalypse.screens.presenters.moments import present_moments
from apocalypse.screens.responses import render_page
from apocalypse.screens.snapshot import TableSnapshot
from campaigns.commands.decorators import cleaned
from campaigns.forms import PageForm
from campaigns.live.room_cache import borrowed_snapshot
from campaigns.live.screens import Screen
from campaigns.maps.queries import latest_shared_zone, zone_or_404
from campaigns.models import Seat, Table
from campaigns.seats import access, cookies
from campaigns.seats.links import SharedLink
from campaigns.world.pages.queries import page_or_404
from sheets.characters import playbooks
from sheets.characters.queries import editable
from sheets.ties.queries import network_for
from sheets.typing_in.fields import Answers
from sheets.typing_in.paper import lay_out


def _draw(
    request: HttpRequest, screen: Screen[Page], table: Table, seat: Seat | None, subject: str = "", **context: object
) -> HttpResponse:
    with borrowed_snapshot(table, TableSnapshot) as snapshot:
        page = Page(snapshot, screen, seat, subject)
        return render_page(request, page, screen.template, **context)


@access.seat_view
def play(request: HttpRequest, seat: Seat, character_id: str = "") -> HttpResponse:
    table = seat.table
    if table.closed and not character_id:
        return _draw(request, catalogue.BOOK, table, seat)
    if seat.is_mc and not character_id:
        return _draw(request, catalogue.DASHBOARD, table, seat, invite=SharedLink(request, table.invite_link))
    if report := report_due(request, seat, character_id):
        response = _draw(request, catalogue.PLAY, table, seat, character_id, import_report=report)
        mark_as_shown(response)
        return response
    return _draw(request, catalogue.PLAY, table, seat, character_id)


@access.seat_view
def typing_in(request: HttpRequest, seat: Seat, character_id: str) -> HttpResponse:
    character = editable(seat, character_id)
    if not character.step or playbooks.is_settled(character):
        return redirect(character)
    frame = Page(TableSnapshot(seat.table), catalogue.TYPING_IN, seat, character.id)
    return render_page(request, frame, "typing_in/screen.jinja", paper=lay_out(character, Answers({})))


@access.seat_view
def world(request: HttpRequest, seat: Seat) -> HttpResponse:
    return _draw(request, catalogue.WORLD, seat.table, seat)


@access.seat_view
def world_page(request: HttpRequest, seat: Seat, sort: str, prep_id: str) -> HttpResponse:
    row = page_or_404(seat, sort, prep_id)
    return _draw(request, catalogue.WORLD_PAGE, seat.table, seat, row.id)


@access.seat_view
def earlier_moments(request: HttpRequest, seat: Seat, sort: str, prep_id: str) -> HttpResponse:
    row = page_or_404(seat, sort, prep_id)
    before = cleaned(PageForm(request.GET))["before"]
    return render(request, "world/page/earlier_moments.jinja", {"moments": present_moments(row, seat, before)})


@access.seat_view
def web(request: HttpRequest, seat: Seat, end_id: str = "") -> HttpResponse:
    if end_id:
        network_for(seat).end_or_404(end_id)
    return _draw(request, catalogue.WEB, seat.table, seat, end_id)


@access.seat_view
def latest_map(request: HttpRequest, seat: Seat) -> HttpResponse:
    if zone := latest_shared_zone(seat.table):
        return redirect(zone)
    return _draw(request, catalogue.ZONE_MAP, seat.table, seat)


@access.seat_view
def zone_map(request: HttpRequest, seat: Seat, zone_id: str) -> HttpResponse:
    return _draw(request, catalogue.ZONE_MAP, seat.table, seat, zone_or_404(seat, zone_id).id)


@access.seat_view
def chronicle(request: HttpRequest, seat: Seat, session_id: str = "") -> HttpResponse:
    return _draw(request, catalogue.CHRONICLE, seat.table, seat, session_id)


@access.seat_view
def draft(request: HttpRequest, seat: Seat, draft_id: str) -> HttpResponse:
    return _draw(request, catalogue.DRAFT, seat.table, seat, draft_id)


@access.seat_view
def gamechanger(request: HttpRequest, seat: Seat) -> HttpResponse:
    rules = seat.table.rules
    if rules.gamechangers:
        return _draw(request, catalogue.GAMECHANGER, seat.table, seat)
    if rules.borrowing_switch:
        # This page may have been open as they were turned off.
        return redirect(seat.table)
    raise Http404


@access.seat_view
def lost_sword(request: HttpRequest, seat: Seat, lost_sword_id: str) -> HttpResponse:
    return _draw(request, catalogue.LOST_SWORD, seat.table, seat, lost_sword_id)


@access.seat_view
def book(request: HttpRequest, seat: Seat) -> HttpResponse:
    return _draw(request, catalogue.BOOK, seat.table, seat)


@access.mc_view
def threat_map(request: HttpRequest, seat: Seat) -> HttpResponse:
    return _draw(request, catalogue.THREAT_MAP, seat.table, seat)


@access.mc_view
def reseating(request: HttpRequest, seat: Seat) -> HttpResponse:
    address = SharedLink(request, seat.table.get_absolute_url())
    return _draw(request, catalogue.RESEATING, seat.table, seat, table_address=address)


@never_cache
@require_safe
def shared_screen(request: HttpRequest, table_id: str) -> HttpResponse:
    if (table := access.watched_table(request.COOKIES, table_id)) is None:
        raise Http404
    response = _draw(request, catalogue.SHARED, table, None)
    return cookies.remember_watching(request, response, table)


@access.seat_view
def log_page(request: HttpRequest, seat: Seat) -> HttpResponse:
    address, _ = location_or_404(request, seat)
    return _draw(request, catalogue.LOG_PAGE, seat.table, seat, address.subject)


@access.seat_view
def earlier(request: HttpRequest, seat: Seat) -> HttpResponse:
    page = Page(TableSnapshot(seat.table), catalogue.PLAY, seat)
    before = cleaned(PageForm(request.GET))["before"]
    return render(request, "log/earlier.jinja", {"content": log.present_log(page, before)})
