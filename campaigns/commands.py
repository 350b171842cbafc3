"""Views that write: one transaction checks the seat, applies the command once, and records it."""

import re
from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar

from django import forms
from django.db import transaction
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.http import require_POST

from campaigns import rates, rows
from campaigns.access import View, require_mc, seat_or_404
from campaigns.changes import Change, recording
from campaigns.models import Event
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
    return JsonResponse({"error": message, **more}, status=status)


def command(view: Callable[..., HttpResponse | None]) -> View:
    """Calls the view with a `Change` in place of the table's id. Its result reaches pages over their sockets."""

    @require_POST
    @wraps(view)
    def wrapper(request: HttpRequest, table_id: str, **arguments: Any) -> HttpResponse:
        command_id = request.headers.get("X-Command", "")
        if not COMMAND_ID.fullmatch(command_id):
            return refusal("A command’s id is up to 64 letters, digits and dashes.", status=400)
        with transaction.atomic():
            seat = seat_or_404(request, table_id, lock=True)
            if command_id and rows.find(Event, table=seat.table, command=command_id):
                return HttpResponse(status=204)
            rates.ACTIONS.count(seat.id)
            if seat.table.closed and not getattr(view, "even_when_closed", False):
                raise Refused("This campaign has ended, and can only be read. The MC can reopen it.")
            with recording(seat, command_id) as change:
                return view(request, change, **arguments) or HttpResponse(status=204)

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
