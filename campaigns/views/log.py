from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from campaigns import visibility
from campaigns.actions import messages
from campaigns.actions.undo import undo as undo_event
from campaigns.changes import Change
from campaigns.commands import cleaned, command
from campaigns.forms import MessageForm


@command
def say(request: HttpRequest, change: Change) -> None:
    messages.say(change, **cleaned(MessageForm(request.POST)))


@command
def undo(request: HttpRequest, change: Change, event_id: str) -> None:
    undo_event(change, get_object_or_404(visibility.events_for(change.seat, change.table), id=event_id))
