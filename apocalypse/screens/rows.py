"""The rows of a long list that a page was drawn without, and now needs."""

from django import forms
from django.http import Http404, HttpRequest, HttpResponse

from apocalypse.screens.catalogue import SCREENS
from apocalypse.screens.page import Page
from apocalypse.screens.snapshot import TableSnapshot
from campaigns.commands.decorators import cleaned
from campaigns.live.lists import RowList
from campaigns.live.room_cache import borrowed_snapshot
from campaigns.models import Seat
from campaigns.seats import access

MOST_ROWS = 50


class RowsForm(forms.Form):
    screen = forms.ChoiceField(choices=[(name, name) for name in SCREENS], label="Screen")
    subject = forms.SlugField(required=False, label="Subject")
    list = forms.SlugField(label="List")
    ids = forms.RegexField(
        rf"^[\w-]{{1,12}}(,[\w-]{{1,12}}){{,{MOST_ROWS - 1}}}\Z",
        label="Rows",
        error_messages={"invalid": f"Give the ids of up to {MOST_ROWS} rows, with commas between."},
    )


@access.seat_view
def unloaded_rows(request: HttpRequest, seat: Seat) -> HttpResponse:
    """A row that is secret is left out, as one that doesn't exist is."""
    asked = cleaned(RowsForm(request.GET))
    screen = SCREENS[asked["screen"]]
    rows = screen.by_name.get(asked["list"])
    if not (screen.admits(seat) and isinstance(rows, RowList)):
        raise Http404
    with borrowed_snapshot(seat.table, TableSnapshot) as snapshot:
        drawn = rows.draw_rows(Page(snapshot, screen, seat, asked["subject"]), asked["ids"].split(","))
    return HttpResponse("".join(drawn.values()))
