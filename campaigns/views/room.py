"""What the people in the room share: the pause, subjects to avoid, notes, private messages and the shared screen."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from campaigns import access, visibility
from campaigns.actions import messages, safety, seats
from campaigns.actions.text import edit_text
from campaigns.changes import Change
from campaigns.commands import cleaned, command, mc_command
from campaigns.forms import BoundaryForm, SwitchForm, TextForm, WhisperForm
from campaigns.links import SharedLink
from campaigns.models import Seat, Table


@command
def pause(request: HttpRequest, change: Change) -> None:
    safety.pause(change, **cleaned(SwitchForm(request.POST)))


@command
def add_boundary(request: HttpRequest, change: Change) -> None:
    safety.add_boundary(change, **cleaned(BoundaryForm(request.POST)))


@mc_command
def remove_boundary(request: HttpRequest, change: Change, boundary_id: str) -> None:
    safety.remove_boundary(change, get_object_or_404(change.table.boundaries, id=boundary_id))


@command
def write_note(request: HttpRequest, change: Change, note_id: str) -> None:
    note = get_object_or_404(visibility.notes_for(change.seat, change.table), id=note_id)
    what, to = ("private notes", [note.seat_id]) if note.seat_id else ("the table’s notes", [])
    edit_text(change, note, "text", **cleaned(TextForm(request.POST, note, "text")), what=what, to=to)


@access.seat_view
def ask_whisper(request: HttpRequest, seat: Seat, seat_id: str) -> HttpResponse:
    return render(
        request, "campaigns/whisper.html", {"to": get_object_or_404(seat.table.seats, id=seat_id, removed=False)}
    )


@command
def whisper(request: HttpRequest, change: Change, seat_id: str) -> None:
    to = get_object_or_404(change.table.seats, id=seat_id, removed=False)
    messages.whisper(change, to, **cleaned(WhisperForm(request.POST)))


def _screen_dialog(request: HttpRequest, table: Table) -> HttpResponse:
    return render(request, "campaigns/watch_link.html", {"table": table, "link": SharedLink(request, table.watch_link)})


@access.mc_view
def watch_link(request: HttpRequest, seat: Seat) -> HttpResponse:
    return _screen_dialog(request, seat.table)


@mc_command
def reset_watch_link(request: HttpRequest, change: Change) -> HttpResponse:
    seats.reset_watch_link(change)
    return _screen_dialog(request, change.table)


@never_cache
@require_safe
def watch(request: HttpRequest, key: str) -> HttpResponse:
    """Trades the key for a cookie, so that a stream which shows the address bar doesn't give the link away."""
    table = get_object_or_404(Table, watch_key=key)
    return access.remember(request, redirect("shared-screen", table.id), access.WATCH_PREFIX + table.id, key)
