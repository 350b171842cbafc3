"""Draws the regions that a page has been told are stale, when it asks for them."""

from django.http import Http404, HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from apocalypse.screens.catalogue import SCREENS, SHARED
from apocalypse.screens.page import Page
from apocalypse.screens.snapshot import TableSnapshot
from campaigns.commands.decorators import cleaned
from campaigns.live.forms import StaleRegionsForm
from campaigns.live.room_cache import borrowed_snapshot
from campaigns.live.updates import draw_fetched
from campaigns.seats import access


@never_cache
@require_safe
def stale_regions(request: HttpRequest, table_id: str) -> JsonResponse:
    is_spectator = request.GET.get("screen") == SHARED.name
    viewer = None if is_spectator else access.seat_or_404(request, table_id)
    table = viewer.table if viewer else access.watched_table(request.COOKIES, table_id)
    if table is None:
        raise Http404
    asked = cleaned(StaleRegionsForm(request.GET))
    screen = SCREENS.get(asked["screen"])
    if screen is None or not screen.admits(viewer):
        raise Http404
    with borrowed_snapshot(table, TableSnapshot) as snapshot:
        regions = draw_fetched(Page(snapshot, screen, viewer, asked["subject"]), asked["ids"].split())
    return JsonResponse({"revision": table.revision, "regions": regions})
