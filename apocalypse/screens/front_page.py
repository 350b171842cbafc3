"""The front page, where a table is started."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from apocalypse.demo import lay_sample_table
from campaigns.commands import rates
from campaigns.models import Seat
from campaigns.seats import access, cookies
from campaigns.seats.actions import start_table
from campaigns.tables import admission
from campaigns.tables.forms import StartForm
from campaigns.tables.presenters import present_front_page
from campaigns.tables.starting import start_once
from campaigns.tables.time_zones import known_name
from moves import rulebook
from moves.rules.errors import Refused


def _page(
    request: HttpRequest,
    form: StartForm,
    status: int,
    *,
    start_refusal: str = "",
    sample_refusal: str = "",
) -> HttpResponse:
    front_page = present_front_page(
        form,
        access.seats_everywhere(request),
        has_just_deleted="deleted" in request.GET,
        start_refusal=start_refusal,
        sample_refusal=sample_refusal,
    )
    return render(request, "tables/front_page.jinja", {"front": front_page}, status=status)


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def front(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _page(request, StartForm(), status=200)
    form = StartForm(request.POST)
    if not form.is_valid():
        return _page(request, form, status=422)

    def start() -> list[Seat]:
        admission.admit_new_table(request)
        return [start_table(**form.cleaned_data)]

    try:
        (mc,) = start_once(request.POST.get("command", ""), str(form.cleaned_data), start)
    except Refused as refused:
        return _page(request, form, rates.status_of(refused), start_refusal=str(refused))
    return cookies.sit_down(request, redirect(mc.table), mc)


@require_POST
def sample(request: HttpRequest) -> HttpResponse:
    """Seats the browser as the first player, holding every other seat's key too."""
    edition = request.POST.get("edition", "")
    if edition not in rulebook.edition_keys():
        edition = rulebook.default_key()
    time_zone = known_name(request.POST.get("time_zone", ""))

    def start() -> list[Seat]:
        admission.admit_new_table(request)
        return list(lay_sample_table(edition, time_zone=time_zone).values())

    try:
        mc, player, *others = start_once(request.POST.get("command", ""), edition, start)
    except Refused as refused:
        return _page(request, StartForm(), rates.status_of(refused), sample_refusal=str(refused))
    return cookies.sit_down(request, redirect(player.table), player, also=[mc, *others])
