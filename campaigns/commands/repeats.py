"""A command whose answer was lost is sent again under the same id. It isn't applied again, but is answered alike."""

from django.core.cache import cache
from django.db.models import QuerySet
from django.http import HttpResponse

from campaigns.models import Event, Seat

# In seconds. Each process keeps its own answers. Without one, a repeat is only told that it went through.
ANSWERS_KEPT_FOR = 300


def events_of(seat: Seat, command_id: str) -> QuerySet[Event]:
    # Asked to order by position, SQLite would go through that index, and so through the whole log.
    return seat.table.events.filter(command=command_id).order_by()


def _key(seat: Seat, command_id: str) -> str:
    return f"answer:{seat.id}:{command_id}"


def keep_answer(seat: Seat, command_id: str, response: HttpResponse) -> None:
    """Only one that says more than "done", such as a dialog or a page to go to."""
    directs_the_page = any(header.startswith("HX-") for header in response.headers)
    if command_id and (response.content or directs_the_page):
        cache.set(_key(seat, command_id), response, ANSWERS_KEPT_FOR)


def kept_answer(seat: Seat, command_id: str) -> HttpResponse:
    """With none kept, one that says only "done"."""
    kept: HttpResponse | None = cache.get(_key(seat, command_id))
    return kept or HttpResponse(status=204)


def answer_again(seat: Seat, command_id: str) -> HttpResponse:
    response = kept_answer(seat, command_id)
    response["X-Repeat"] = "1"
    return response
