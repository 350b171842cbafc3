from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from campaigns import visibility
from campaigns.commands.decorators import cleaned, command, refusal
from campaigns.events.changes import Change
from campaigns.messages import actions
from campaigns.messages.events import MessageSent, Whispered
from campaigns.messages.forms import EditForm, MessageForm, SpeakerForm
from campaigns.messages.presenters import present_editor
from campaigns.messages.queries import version_of
from campaigns.messages.speakers import find_speaker, offers_to
from campaigns.models import Event, Seat
from campaigns.seats import access


@command
def say(request: HttpRequest, change: Change) -> None:
    sent = cleaned(MessageForm(request.POST))
    actions.say(change, sent["text"], find_speaker(change.seat, sent["speaker"]))


@access.seat_view
def ask_whisper(request: HttpRequest, seat: Seat, seat_id: str) -> HttpResponse:
    recipient = get_object_or_404(seat.table.seats, id=seat_id)
    actions.check_may_whisper(seat, recipient)
    context = {"recipient": recipient, "offers": offers_to(seat)}
    return render(request, "messages/whisper.jinja", context)


@command
def whisper(request: HttpRequest, change: Change, seat_id: str) -> None:
    recipient = get_object_or_404(change.table.seats, id=seat_id)
    sent = cleaned(MessageForm(request.POST))
    actions.whisper(change, recipient, sent["text"], find_speaker(change.seat, sent["speaker"]))


@access.seat_view
def ask_speaker(request: HttpRequest, seat: Seat) -> HttpResponse:
    offers = offers_to(seat)
    chosen_id = seat.speaks_as if any(offer.speaker.id == seat.speaks_as for offer in offers) else ""
    context = {"table_id": seat.table_id, "offers": offers, "chosen_id": chosen_id}
    return render(request, "messages/speakers.jinja", context)


@command
def choose_speaker(request: HttpRequest, change: Change) -> None:
    speaker_id = cleaned(SpeakerForm(request.POST))["speaker"]
    actions.choose_speaker(change, find_speaker(change.seat, speaker_id))


def _own_message(seat: Seat, event_id: str) -> Event:
    messages = visibility.events_for(seat, seat.table).of_kind(MessageSent, Whispered)
    message = get_object_or_404(messages, id=event_id)
    actions.check_may_edit(seat, message)
    return message


@access.seat_view
def ask_edit(request: HttpRequest, seat: Seat, event_id: str) -> HttpResponse:
    editor = present_editor(_own_message(seat, event_id), is_after_a_clash="clash" in request.GET)
    return render(request, "messages/edit.jinja", {"editor": editor})


@command
def edit(request: HttpRequest, change: Change, event_id: str) -> HttpResponse | None:
    message = _own_message(change.seat, event_id)
    sent = cleaned(EditForm(request.POST))
    if sent["version"] != version_of(message) and sent["text"] != message.text:
        return refusal("This message has changed since you began editing it. Nothing was saved.", status=409)
    actions.edit(change, message, sent["text"])
    return None
