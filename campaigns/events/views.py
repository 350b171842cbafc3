from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django_htmx.http import trigger_client_event

from campaigns import visibility
from campaigns.commands.consent import agreed_to, may_ask_first
from campaigns.commands.decorators import command
from campaigns.events.changes import Change
from campaigns.events.redo import redo as redo_event
from campaigns.events.undo import undo as undo_event
from campaigns.events.undoing.amending import amend_if_blocked
from campaigns.events.undoing.refusals import quoted
from campaigns.models import Event
from campaigns.text_direction import isolate


def _find(change: Change, event_id: str) -> Event:
    event = get_object_or_404(change.table.events, id=event_id)
    if not visibility.sees(change.seat, event):
        raise Http404
    return event


@may_ask_first
@command
def undo(request: HttpRequest, change: Change, event_id: str) -> HttpResponse:
    event = _find(change, event_id)
    if amend_if_blocked(change, event):
        return HttpResponse(status=204)
    return offer_redo(undo_event(change, event, agreed_to(request)))


def offer_redo(undone: Event) -> HttpResponse:
    text = isolate(f"Undone: {undone.description or quoted(undone)}")
    notice = {"text": text, "redo": reverse("redo", args=[undone.table_id, undone.id])}
    return trigger_client_event(HttpResponse(status=204), "table:undone", notice)


@command
def redo(request: HttpRequest, change: Change, event_id: str) -> HttpResponse:
    redo_event(change, _find(change, event_id))
    return trigger_client_event(HttpResponse(status=204), "table:redone")
