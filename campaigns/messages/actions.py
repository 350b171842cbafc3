from typing import Any

from django.core.exceptions import PermissionDenied

from campaigns.events.changes import Change
from campaigns.mentions.actions import note_names
from campaigns.messages.events import MessageEdited, MessageSent, SpeakerChosen, Whispered, Words
from campaigns.messages.speakers import Speaker, as_self
from campaigns.models import Event, Seat, Undo
from campaigns.world.mentions import named_in
from moves.rules.errors import Refused


def say(change: Change, text: str, speaker: Speaker | None = None) -> None:
    speaker = speaker or as_self(change.seat)
    _send(change, MessageSent(**_spoken_by(speaker)), speaker, text, to=[])


def check_may_whisper(seat: Seat, to: Seat) -> None:
    if to.removed:
        raise Refused(f"{to.name} is no longer at the table.")
    if seat.is_mc == to.is_mc:
        raise Refused("Whispers go between the MC and one player.")


def whisper(change: Change, to: Seat, text: str, speaker: Speaker | None = None) -> None:
    check_may_whisper(change.seat, to)
    speaker = speaker or as_self(change.seat)
    payload = Whispered(sender_id=change.seat.id, recipient_id=to.id, recipient_name=to.name, **_spoken_by(speaker))
    _send(change, payload, speaker, text, to=[change.seat.id, to.id])


def _spoken_by(speaker: Speaker) -> dict[str, Any]:
    return {"speaker_sort": speaker.sort, "speaker_id": "" if speaker.is_secret else speaker.id, "is_markdown": True}


def _send(change: Change, payload: MessageSent | Whispered, speaker: Speaker, text: str, to: list[str]) -> None:
    writer = "" if speaker.sort == "seat" else change.seat.name
    note_names(change, change.event_id, text)
    change.log(payload, speaker.name, text, by=writer, about=_people_and_places(change, payload, text), to=to)


def _people_and_places(change: Change, words: Words, text: str) -> list[str]:
    """Those on whose pages the message belongs."""
    speaking = [words.speaker_id] if words.speaker_sort == "npc" else []
    return speaking + named_in(change.table, text)


def check_may_edit(seat: Seat, message: Event) -> None:
    if message.actor_id != seat.id:
        raise PermissionDenied("Only whoever wrote a message can edit it.")
    if message.undone_by:
        raise Refused(f"{message.undone_by} has undone that message. Redo it, and then you can edit it.")


def edit(change: Change, message: Event, text: str) -> None:
    check_may_edit(change.seat, message)
    if text == message.text:
        return
    words = message.payload
    assert isinstance(words, Words)
    change.update(message, text=text, data=message.data | {"is_edited": True})
    note_names(change, message.id, text)
    change.log(
        MessageEdited(message_id=message.id),
        change.seat.name,
        "edits a whisper" if message.is_private else "edits a message",
        about=_people_and_places(change, words, text),
        to=message.audience,
        quiet=True,
        cause=message.id,
    )


def choose_speaker(change: Change, speaker: Speaker) -> None:
    """The choice may be a secret NPC, so it is kept out of the record, and nobody else hears of it."""
    seat = change.seat
    if seat.speaks_as == speaker.id:
        return
    change.save_secretly(seat, speaks_as=speaker.id)
    change.log(SpeakerChosen(), seat.name, "chooses whom to speak as", to=[seat.id], quiet=True, undo=Undo.NOBODY)
