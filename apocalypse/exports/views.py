"""Downloading, restoring and deleting."""

from django.core.files.uploadedfile import UploadedFile
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods
from django_htmx.http import HttpResponseClientRedirect

from apocalypse.exports.characters import export_character, import_character
from apocalypse.exports.presenters import present_delete_dialog, present_restore_page
from apocalypse.exports.private_notes import export_private_notes
from apocalypse.exports.tables import export_table, import_table
from apocalypse.imports.views import bring_links
from campaigns.commands import rates
from campaigns.commands.decorators import command, even_when_closed, mc_command
from campaigns.downloads import attachment
from campaigns.events.changes import Change
from campaigns.models import Seat, Table
from campaigns.seats import access, cookies
from campaigns.seats import actions as seat_actions
from campaigns.tables import admission
from moves.rules.errors import Refused
from sheets.characters import queries as character_queries


def _download(table: Table, name: str, data: bytes) -> HttpResponse:
    ending = f"-{table.today()}.json"
    return attachment(data, "application/json", name=name, fallback="apocalypse", ending=ending)


def _upload(request: HttpRequest) -> bytes:
    if not isinstance(file := request.FILES.get("file"), UploadedFile):
        raise Refused("Choose a file that was downloaded from Apocalypse Table.")
    return bytes(file.read())


@access.mc_view
def download_table(request: HttpRequest, seat: Seat) -> HttpResponse:
    return _download(seat.table, seat.table.name, export_table(seat.table_id, for_seat=seat))


@access.seat_view
def download_private_notes(request: HttpRequest, seat: Seat) -> HttpResponse:
    text, ending = export_private_notes(seat), f"-private-notes-{seat.table.today()}.txt"
    return attachment(text, "text/plain; charset=utf-8", name=seat.table.name, fallback="apocalypse", ending=ending)


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def restore_table(request: HttpRequest) -> HttpResponse:
    problem, status = "", 200
    if request.method == "POST":
        try:
            admission.admit_new_table(request)
            mc = import_table(_upload(request), request.POST.get("command", ""))
        except Refused as refused:
            problem, status = str(refused), rates.status_of(refused)
        else:
            return cookies.sit_down(request, redirect(mc.table), mc)
    return render(request, "exports/restore_table.jinja", {"restore": present_restore_page(problem)}, status=status)


@access.mc_view
def ask_delete_table(request: HttpRequest, seat: Seat) -> HttpResponse:
    return render(request, "exports/delete_table.jinja", {"deletion": present_delete_dialog(seat)})


@mc_command
@even_when_closed
def delete_table(request: HttpRequest, change: Change) -> HttpResponse:
    seat_actions.delete_table(change, request.POST.get("name", ""))
    return HttpResponseClientRedirect(reverse("front", query={"deleted": 1}))


@access.seat_view
def download_character(request: HttpRequest, seat: Seat, character_id: str) -> HttpResponse:
    character = character_queries.editable(seat, character_id)
    return _download(seat.table, character.title, export_character(character, seat))


@command
def bring_character(request: HttpRequest, change: Change) -> HttpResponse:
    if request.POST.getlist("link") and "file" not in request.FILES:
        return bring_links(request, change)
    return HttpResponseClientRedirect(import_character(change, _upload(request)).get_absolute_url())
