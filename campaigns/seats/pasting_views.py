"""Opens a pasted link, for an app on a phone's home screen, which has no address bar."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods

from campaigns.models import Table
from campaigns.seats import access
from campaigns.seats.forms import PastedLinkForm
from campaigns.seats.pasted_links import TABLE_ADDRESS, PastedLink, find_link
from moves.rules.errors import Refused

# Each depends only on what was pasted. A link that was replaced and one that never existed get the same words.
WHY_NOT = {
    "seat": (
        "That private link opens no seat here. It may have been reissued or mistyped, or its seat removed. "
        "Ask the MC for a new one."
    ),
    "join": "That invite opens no table here. It may have been reset or mistyped. Ask the MC for a new one.",
    "watch": "That link opens no shared screen here. It may have been reset or mistyped. Ask the MC for a new one.",
    TABLE_ADDRESS: (
        "That is a page’s address, which signs nobody in. "
        "On a device that has your seat, copy the link from Menu → Your private link, or ask the MC for a new one."
    ),
}


def _path_for(request: HttpRequest, link: PastedLink) -> str | None:
    """Made from our own rows, and never from the pasted text, so it can't lead off this server."""
    if link.kind == "seat":
        seat = access.seated().filter(key=link.key).first()
        return seat.link if seat else None
    if link.kind == "join":
        table = Table.objects.filter(invite=link.key).first()
        return table.invite_link if table else None
    if link.kind == "watch":
        table = Table.objects.filter(watch_key=link.key).first()
        return table.watch_link if table else None
    return _path_if_signed_in(request, table_id=link.key)


def _path_if_signed_in(request: HttpRequest, table_id: str) -> str | None:
    if seat := access.find_seat(request.COOKIES, table_id):
        return seat.table.get_absolute_url()
    if table := access.watched_table(request.COOKIES, table_id):
        return reverse("shared-screen", args=[table.id])
    return None


def _why_not(request: HttpRequest, link: PastedLink) -> str:
    reason = WHY_NOT[link.kind]
    if link.host and link.host != request.get_host().lower():
        return f"{reason} It starts with {link.host}: if that is another server, open it in your browser."
    return reason


def _page(request: HttpRequest, problem: str = "", status: int = 200) -> HttpResponse:
    context = {"pasted": request.POST.get("link", ""), "problem": problem}
    return render(request, "seats/open_link.jinja", context, status=status)


# It changes nothing, and any site can already send a browser to a link. With no token in it, the "no seat" page
# stays the same for every stranger.
@csrf_exempt
@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def open_link(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _page(request)
    form = PastedLinkForm(request.POST)
    if not form.is_valid():
        return _page(request, str(form.errors["link"][0]), status=422)
    try:
        link = find_link(form.cleaned_data["link"])
    except Refused as refused:
        return _page(request, str(refused), status=422)
    if path := _path_for(request, link):
        return redirect(path)
    return _page(request, _why_not(request, link), status=422)
