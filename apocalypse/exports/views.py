"""Downloading, restoring and deleting."""

from functools import partial, wraps
from typing import IO

from django.core.files.uploadedfile import UploadedFile
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods
from django_htmx.http import HttpResponseClientRedirect

from apocalypse.exports import clearing, restoring, sending
from apocalypse.exports.characters import export_character, import_character
from apocalypse.exports.presenters import present_delete_dialog, present_restore_page
from apocalypse.exports.private_notes import export_private_notes
from apocalypse.exports.tables import write_table
from apocalypse.imports.views import bring_links
from campaigns.commands import rates
from campaigns.commands.decorators import command, even_when_closed, mc_command
from campaigns.downloads import attachment, disposition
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


def _upload(request: HttpRequest) -> IO[bytes]:
    if not isinstance(file := request.FILES.get("file"), UploadedFile) or file.file is None:
        raise Refused("Choose a file that was downloaded from Apocalypse Table.")
    return file.file


@access.mc_view
def download_table(request: HttpRequest, seat: Seat) -> HttpResponseBase:
    try:
        response = sending.response_with(partial(write_table, seat.table_id, for_seat=seat))
    except Table.DoesNotExist:
        raise Http404 from None
    ending = f"-{seat.table.today()}.json"
    response["Content-Disposition"] = disposition(seat.table.name, fallback="apocalypse", ending=ending)
    return response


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
            mc = restoring.restore_table(_upload(request), request.POST.get("command", ""))
        except Refused as refused:
            problem, status = str(refused), rates.status_of(refused)
        else:
            return cookies.sit_down(request, redirect(mc.table), mc)
    return render(request, "exports/restore_table.jinja", {"restore": present_restore_page(problem)}, status=status)


@access.mc_view
def ask_delete_table(request: HttpRequest, seat: Seat) -> HttpResponse:
    return render(request, "exports/delete_table.jinja", {"deletion": present_delete_dialog(seat)})


def _then_clearing_it_away(hide: access.View) -> access.View:
    """That comes after the command's transaction, since it takes many of its own."""

    @wraps(hide)
    def wrapper(request: HttpRequest, table_id: str) -> HttpResponse:
        response = hide(request, table_id)
        if isinstance(response, HttpResponseClientRedirect):
            clearing.discard(table_id)
        return response

    return wrapper


@_then_clearing_it_away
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
    return HttpResponseClientRedirect(import_character(change, _upload(request).read()).get_absolute_url())
