from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from apocalypse.screens import catalogue
from apocalypse.screens.page import Page
from apocalypse.screens.responses import render_page
from apocalypse.screens.snapshot import TableSnapshot
from apocalypse.search.forms import GROUPS_BY_KEY, Search, SearchForm
from apocalypse.search.presenters.dialog import present_dialog, present_more_moves
from apocalypse.search.presenters.results import present_results
from campaigns.commands.decorators import cleaned
from campaigns.commands.middleware import takes_any_text_in
from campaigns.live.room_cache import borrowed_snapshot
from campaigns.models import Seat
from campaigns.seats.access import seat_view
from sheets.models import Character
from sheets.rolls.finding import acting_character


def _search_in(request: HttpRequest) -> Search:
    given = cleaned(SearchForm(request.GET))
    return Search(given["q"], GROUPS_BY_KEY.get(given["only"]), given["before"])


def _character_in(request: HttpRequest, seat: Seat) -> Character | None:
    return acting_character(seat, request.GET.get("character", ""))


@takes_any_text_in("q")
@seat_view
def page(request: HttpRequest, seat: Seat) -> HttpResponse:
    search = _search_in(request)
    with borrowed_snapshot(seat.table, TableSnapshot) as snapshot:
        frame = Page(snapshot, catalogue.SEARCH, seat)
        found = present_results(seat, snapshot, search, _character_in(request, seat))
        return render_page(request, frame, "search/page.jinja", search=search, results=found)


@seat_view
def dialog(request: HttpRequest, seat: Seat) -> HttpResponse:
    content = present_dialog(seat.table, _character_in(request, seat))
    return render(request, "search/dialog.jinja", {"content": content})


@seat_view
def more_moves(request: HttpRequest, seat: Seat) -> HttpResponse:
    moves = present_more_moves(seat.table, _character_in(request, seat))
    return render(request, "search/later_moves.jinja", {"moves": moves})


@takes_any_text_in("q")
@seat_view
def results(request: HttpRequest, seat: Seat, beside_moves: bool = False) -> HttpResponse:
    with borrowed_snapshot(seat.table, TableSnapshot) as snapshot:
        found = present_results(seat, snapshot, _search_in(request), _character_in(request, seat), beside_moves)
        return render(request, "search/found.jinja", {"results": found, "in_dialog": beside_moves})
