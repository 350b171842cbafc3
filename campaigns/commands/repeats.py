"""A command whose answer was lost is sent again under the same id. It isn't applied again, but is answered alike."""

import json
from typing import Any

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


def answer_again(seat: Seat, command_id: str) -> HttpResponse:
    kept: HttpResponse | None = cache.get(_key(seat, command_id))
    response = kept or HttpResponse(status=204)
    response["X-Repeat"] = "1"
    return response


def where_it_led(seat: Seat, command_id: str) -> str | None:
    kept: HttpResponse | None = cache.get(_key(seat, command_id))
    return kept.headers.get("HX-Redirect") if kept else None


def what_it_announced(seat: Seat, command_id: str) -> dict[str, Any]:
    """The page's events that its answer fired, such as the offer of a redo, each with its detail."""
    kept: HttpResponse | None = cache.get(_key(seat, command_id))
    return json.loads(kept.headers.get("HX-Trigger", "{}")) if kept else {}
