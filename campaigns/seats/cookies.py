"""A browser holds a cookie for each table, with the keys of its seats there, the one in use first."""

from collections.abc import Iterable, Mapping

from django.http import HttpRequest, HttpResponse, HttpResponseBase

from campaigns.models import Seat, Table

PREFIX = "seat-"
WATCH_PREFIX = "watch-"
MOST_KEYS = 12
DAY = 24 * 60 * 60
COOKIE_SECONDS = 400 * DAY  # the longest that browsers allow
# A browser doesn't say how old a cookie is. A cookie of this name lapses a day after the seat's was renewed.
RENEWED_PREFIX = "renewed-"


def keys_for(cookies: Mapping[str, str], table_id: str) -> list[str]:
    held = cookies.get(PREFIX + table_id, "").split(".")
    return [key for key in held[:MOST_KEYS] if key and key.isprintable()]


def sit_down(request: HttpRequest, response: HttpResponse, seat: Seat, also: Iterable[Seat] = ()) -> HttpResponse:
    keys = dict.fromkeys([seat.key, *(other.key for other in also), *keys_for(request.COOKIES, seat.table_id)])
    _set(request, response, PREFIX + seat.table_id, ".".join(list(keys)[:MOST_KEYS]))
    return response


def remember_watching(request: HttpRequest, response: HttpResponse, table: Table) -> HttpResponse:
    _set(request, response, WATCH_PREFIX + table.id, table.watch_key)
    return response


def renew(request: HttpRequest, response: HttpResponseBase, held_seats: list[Seat]) -> None:
    """Takes the seats that this request's keys opened, so a key that no longer works is left out.

    Each page that is opened renews. Anything else does so once a day, since it may be answered after its browser has
    opened another link, and would overwrite that.
    """
    table_id = held_seats[0].table_id
    was_renewed_today = RENEWED_PREFIX + table_id in request.COOKIES
    if was_renewed_today and not _is_whole_page(request, response):
        return
    _set(request, response, PREFIX + table_id, ".".join(seat.key for seat in held_seats))
    _set(request, response, RENEWED_PREFIX + table_id, "1", seconds=DAY)


def _is_whole_page(request: HttpRequest, response: HttpResponseBase) -> bool:
    is_html = response.get("Content-Type", "").startswith("text/html")
    return request.method == "GET" and is_html and "HX-Request" not in request.headers


def _set(
    request: HttpRequest, response: HttpResponseBase, name: str, value: str, seconds: int = COOKIE_SECONDS
) -> None:
    response.set_cookie(name, value, max_age=seconds, secure=request.is_secure(), httponly=True, samesite="Lax")
