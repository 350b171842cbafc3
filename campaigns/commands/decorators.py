"""Views that write: one transaction checks the seat, applies the command once, and records it."""

import re
from collections.abc import Callable, Iterable
from functools import wraps
from typing import Any, TypeVar

from django import forms
from django.db import transaction
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.http import require_POST

from campaigns import visibility
from campaigns.commands import closed_campaigns, rates, repeats
from campaigns.events.changes import Change, recording
from campaigns.models import Event, Seat
from campaigns.seats.access import View, require_mc, seat_among, seats_held
from campaigns.seats.cookies import renew
from campaigns.text_direction import isolate
from moves.rules.errors import Refused

V = TypeVar("V")
COMMAND_ID = re.compile(r"[\w-]{0,64}", re.ASCII)


class Invalid(Refused):
    def __init__(self, form: forms.BaseForm) -> None:
        self.field, errors = next(iter(form.errors.items()))
        label = f"{form[self.field].label}: " if self.field in form.fields else ""
        super().__init__(f"{label}{errors[0]}")


def cleaned(form: forms.BaseForm) -> dict[str, Any]:
    if not form.is_valid():
        raise Invalid(form)
    return form.cleaned_data


def refusal(message: str, *, status: int = 422, **more: str) -> JsonResponse:
    return JsonResponse({"error": isolate(message), **more}, status=status)


def _with_revision(response: HttpResponse, seat: Seat, events: Iterable[Event]) -> HttpResponse:
    """Names the revision that shows the result, if the seat's pages are sure to be sent it."""
    own = [event.revision for event in events if event.actor_id == seat.id and visibility.sees(seat, event)]
    if own:
        response["X-Revision"] = max(own)
    return response


def command(view: Callable[..., HttpResponse | None]) -> View:
    """Calls the view with a `Change` in place of the table's id. Its result reaches pages over their sockets."""

    @require_POST
    @wraps(view)
    def wrapper(request: HttpRequest, table_id: str, **arguments: Any) -> HttpResponse:
        command_id = request.headers.get("X-Command", "")
        if not COMMAND_ID.fullmatch(command_id):
            return refusal("A command’s id is up to 64 letters, digits and dashes.", status=400)
        with transaction.atomic():
            held_seats = seats_held(request.COOKIES, table_id, lock=True)
            seat = seat_among(held_seats, request)
            recorded = repeats.events_of(seat, command_id)
            if command_id and recorded.exists():
                return _with_revision(repeats.answer_again(seat, command_id), seat, recorded)
            rates.ACTIONS.count(seat.id)

            is_closed = seat.table.closed and not getattr(view, "even_when_closed", False)
            if is_closed:
                closed_campaigns.require_typed_before_closing(request, seat.table)
            with recording(seat, command_id) as change:
                response = view(request, change, **arguments) or HttpResponse(status=204)
            if is_closed:
                closed_campaigns.require_only_words(change.events)
            repeats.keep_answer(seat, command_id, response)
            renew(request, response, held_seats)
            return _with_revision(response, seat, change.events)

    return wrapper


def mc_command(view: Callable[..., HttpResponse | None]) -> View:
    @wraps(view)
    def checked(request: HttpRequest, change: Change, **arguments: Any) -> HttpResponse | None:
        require_mc(change.seat)
        return view(request, change, **arguments)

    return command(checked)


def even_when_closed(view: V) -> V:
    """Goes beneath `@command`."""
    setattr(view, "even_when_closed", True)  # noqa: B010
    return view
