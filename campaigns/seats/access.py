"""Who a browser is, by the keys in its cookies, and what that seat may do."""

from collections.abc import Callable, Mapping
from functools import wraps
from typing import Any

from django.core.exceptions import PermissionDenied
from django.db import connection
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from campaigns.models import Note, Role, Seat, Table
from campaigns.seats.cookies import PREFIX, WATCH_PREFIX, keys_for, renew

View = Callable[..., HttpResponse]
# One that only reads may answer with a stream.
ReadingView = Callable[..., HttpResponseBase]


def seated() -> QuerySet[Seat]:
    return Seat.objects.filter(removed=False).select_related("table")


def seats_held(cookies: Mapping[str, str], table_id: str, *, lock: bool = False) -> list[Seat]:
    keys = keys_for(cookies, table_id)
    if not keys:
        return []
    if lock:
        _lock_table(table_id)
    seats = seated().filter(table_id=table_id, key__in=keys).order_by()
    return sorted(seats, key=lambda seat: keys.index(seat.key))


def _lock_table(table_id: str) -> None:
    """Locks the table alone, and before its seats are read.

    A command that held its seat while it waited would deadlock with one that has the table and refers to that seat.
    On SQLite a transaction already has the whole database.
    """
    if connection.features.has_select_for_update:
        Table.objects.select_for_update().filter(id=table_id).values_list("id").first()


def _seat_wanted(held_seats: list[Seat], wanted: str) -> Seat | None:
    """An open page names its seat, so that it keeps it when another tab sits down in a different one."""
    return next((seat for seat in held_seats if wanted in ("", seat.id)), None)


def find_seat(cookies: Mapping[str, str], table_id: str, wanted: str = "") -> Seat | None:
    return _seat_wanted(seats_held(cookies, table_id), wanted)


def seat_among(held_seats: list[Seat], request: HttpRequest) -> Seat:
    """The one that the request speaks for. Without one, the answer is a 404."""
    seat = _seat_wanted(held_seats, request.headers.get("X-Seat") or request.GET.get("as", ""))
    if seat is None:
        raise Http404
    return seat


def seat_or_404(request: HttpRequest, table_id: str) -> Seat:
    return seat_among(seats_held(request.COOKIES, table_id), request)


def player_or_404(table: Table, seat_id: str) -> Seat:
    """Not the MC, or anyone who has left."""
    return get_object_or_404(table.seats, id=seat_id, role=Role.PLAYER, removed=False)


def seats_everywhere(request: HttpRequest) -> list[Seat]:
    """The seat in use at each of this browser's tables, newest table first."""
    tables = [name.removeprefix(PREFIX) for name in request.COOKIES if name.startswith(PREFIX)]
    keys = [key for table_id in tables for key in keys_for(request.COOKIES, table_id)]
    seats = sorted(seated().filter(key__in=keys), key=lambda seat: -keys.index(seat.key))
    in_use = {seat.table_id: seat for seat in seats}
    return sorted(in_use.values(), key=lambda seat: seat.table.started, reverse=True)


def watched_table(cookies: Mapping[str, str], table_id: str) -> Table | None:
    """The table, if this browser has opened its read-only link."""
    key = cookies.get(WATCH_PREFIX + table_id, "")
    if not key or not key.isprintable():
        return None
    return Table.objects.filter(id=table_id, watch_key=key).first()


def require_mc(seat: Seat) -> None:
    if not seat.is_mc:
        raise PermissionDenied("Only the MC can.")


def has_been_mc(seat: Seat) -> bool:
    """A seat gets its notebook on becoming the MC, and keeps it afterwards."""
    return Note.objects.filter(seat=seat).exists()


def seats_beyond(seat: Seat) -> list[Seat]:
    """The same person's seats beyond forced doors, which this seat's link also leads to."""
    found: list[Seat] = []
    while seat.successor and not seat.successor.removed and seat.successor not in found:
        seat = seat.successor
        found.append(seat)
    return found


def only_host_reissues(seat: Seat) -> bool:
    """Whoever reissues a link can open it, and this one opens what an MC kept private."""
    return any(has_been_mc(each) for each in (seat, *seats_beyond(seat)))


def seat_view(view: ReadingView) -> ReadingView:
    """A view that reads. It is called with the viewer's seat in place of the table's id."""

    @never_cache
    @require_safe
    @wraps(view)
    def wrapper(request: HttpRequest, table_id: str, **arguments: Any) -> HttpResponseBase:
        held_seats = seats_held(request.COOKIES, table_id)
        response = view(request, seat_among(held_seats, request), **arguments)
        renew(request, response, held_seats)
        return response

    return wrapper


def mc_view(view: ReadingView) -> ReadingView:
    @wraps(view)
    def checked(request: HttpRequest, seat: Seat, **arguments: Any) -> HttpResponseBase:
        require_mc(seat)
        return view(request, seat, **arguments)

    return seat_view(checked)
