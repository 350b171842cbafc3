"""The MC's own moves and playbooks."""

from django.core.files.uploadedfile import UploadedFile
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRedirect

from campaigns.commands import rates
from campaigns.commands.decorators import cleaned, mc_command
from campaigns.downloads import attachment
from campaigns.events.changes import Change
from campaigns.forms import SwitchForm
from campaigns.house_rules import custom_content
from campaigns.models import Seat, Table
from campaigns.seats.access import mc_view, require_mc, seat_or_404
from moves import homebrew, rulebook
from moves.rules.schema import Move, Playbook
from sheets.custom_playbooks import workshop
from sheets.custom_playbooks.forms import LibraryForm
from sheets.custom_playbooks.presenters import MOST_LISTED, present_library
from sheets.custom_playbooks.uploads import Upload

SECTIONS = ("moves", "playbooks")
MOST_READ = 2_000_000


def _entry_or_404(table: Table, section: str, key: str) -> Move | Playbook:
    if section == "moves" and key in table.rules.moves:
        return table.rules.moves[key]
    if section == "playbooks" and key in table.rules.playbooks:
        return table.rules.playbooks[key]
    raise Http404


def _custom_entry_or_404(table: Table, section: str, key: str) -> Move | Playbook:
    entry = _entry_or_404(table, section, key)
    if not entry.is_custom:
        raise Http404
    return entry


@mc_view
def library(request: HttpRequest, seat: Seat) -> HttpResponse:
    return render(request, "custom_playbooks/library.jinja", {"library": present_library(seat.table)})


@mc_view
def library_rows(request: HttpRequest, seat: Seat) -> HttpResponse:
    asked = cleaned(LibraryForm(request.GET))
    found = present_library(seat.table, asked["q"], asked["most"] or MOST_LISTED)
    return render(request, "custom_playbooks/library_rows.jinja", {"library": found})


@mc_command
def write(request: HttpRequest, change: Change, section: str) -> HttpResponse:
    """From blank, or from a copy of the entry named."""
    if section not in SECTIONS:
        raise Http404
    if key := request.POST.get("value"):
        draft = workshop.open_copy(change, section, _entry_or_404(change.table, section, key))
    else:
        draft = workshop.open_blank(change, section)
    return HttpResponseClientRedirect(draft.get_absolute_url())


@mc_command
def edit(request: HttpRequest, change: Change, section: str, key: str) -> HttpResponse:
    draft = workshop.open_for_editing(change, section, _custom_entry_or_404(change.table, section, key))
    return HttpResponseClientRedirect(draft.get_absolute_url())


@mc_command
def shelve(request: HttpRequest, change: Change, section: str, key: str) -> None:
    custom_content.shelve(change, section, _custom_entry_or_404(change.table, section, key))


@mc_command
def offer(request: HttpRequest, change: Change, key: str) -> None:
    playbook = change.table.rules.playbooks.get(key)
    if playbook is None:
        raise Http404
    custom_content.offer_playbook(change, playbook, **cleaned(SwitchForm(request.POST)))


@mc_view
def export_file(request: HttpRequest, seat: Seat, section: str, key: str) -> HttpResponse:
    entry = _custom_entry_or_404(seat.table, section, key)
    text = homebrew.write(seat.table.rules, rulebook.edition(seat.table.edition), section, key)
    return attachment(text, "application/toml; charset=utf-8", name=entry.name, fallback=section, ending=".toml")


@require_POST
def import_file(request: HttpRequest, table_id: str) -> HttpResponse:
    """Reads the file before the command begins, since on SQLite every table waits for a command."""
    seat = seat_or_404(request, table_id)
    require_mc(seat)
    rates.ACTIONS.check(seat.id)
    file = request.FILES.get("file")
    upload = Upload(file.read(MOST_READ) if isinstance(file, UploadedFile) else None)
    upload.read_for(seat.table)
    return _import_upload(request, table_id, upload=upload)


@mc_command
def _import_upload(request: HttpRequest, change: Change, upload: Upload) -> None:
    upload.bring_in(change)
