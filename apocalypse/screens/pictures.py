"""Serves a picture to those who may see what it is a picture of."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.cache import cache_control
from django.views.decorators.http import etag, require_safe

from campaigns import visibility
from campaigns.models import Picture
from campaigns.seats import access


@require_safe
def picture(request: HttpRequest, table_id: str, picture_id: str) -> HttpResponse:
    # An <img> can't name its seat, so any that the browser holds here will do. The MC's sees the most.
    held_seats = access.seats_held(request.COOKIES, table_id)
    seat = max(held_seats, key=lambda held: held.is_mc, default=None)
    table = seat.table if seat else access.watched_table(request.COOKIES, table_id)
    if table is None:
        raise Http404
    if not visibility.visible_to(seat, table.pictures.filter(id=picture_id)).exists():
        raise Http404
    return _send_once(request, picture_id)


# A browser asks on every view, so that hiding a picture again takes effect. A picture never changes, so its id will do.
@cache_control(private=True, no_cache=True)
@etag(lambda request, picture_id: picture_id)
def _send_once(request: HttpRequest, picture_id: str) -> HttpResponse:
    stored = get_object_or_404(Picture, id=picture_id)
    return HttpResponse(stored.webp, content_type="image/webp")
