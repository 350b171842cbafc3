"""A message's or a whisper's entry in the log, and whom the composer speaks as."""

from dataclasses import dataclass

from django.urls import reverse
from django.utils.safestring import SafeString
from django.utils.text import Truncator

from apocalypse.screens.contexts import SeatContext
from apocalypse.screens.snapshot import TableSnapshot
from campaigns import visibility
from campaigns.messages.drawing import bare_words, draw_words
from campaigns.messages.events import Whispered, Words
from campaigns.messages.queries import Said, said_in
from campaigns.messages.speakers import Speaker, as_character, as_npc, as_self
from campaigns.models import Event, Threat

# A screen reader is told this much of a new message. The rest is in the log.
LONGEST_ANNOUNCED = 300


@dataclass(frozen=True)
class Face:
    """How a speaker looks today. One who is hidden or deleted has no picture and no page."""

    picture_id: str = ""
    url: str = ""


@dataclass(frozen=True)
class Message:
    said: Said
    words: SafeString
    face: Face
    # Set only for the MC.
    was_secret: bool
    announcement: str
    # Each is empty unless it is the viewer's to use.
    edit_url: str
    reply_url: str
    # Who is whispered to: a name, or "you". Empty for a message to the table.
    listener: str
    whisper_verb: str
    # Not for the viewer's own whisper out of character, which starts with "You".
    names_the_speaker: bool


def present_message(snapshot: TableSnapshot, event: Event, *, is_mc: bool, is_writer: bool) -> Message:
    words, said = event.payload, said_in(event)
    assert isinstance(words, Words)
    assert said is not None
    is_open = not event.undone_by and not snapshot.table.closed
    recipient_name = reply_url = ""
    if isinstance(words, Whispered):
        recipient_name = words.recipient_name
        if is_open and not is_writer:
            reply_url = reverse("ask-whisper", args=[event.table_id, words.sender_id])
    starts_with_you = bool(recipient_name) and is_writer and not said.is_in_character
    return Message(
        said=said,
        words=draw_words(snapshot.names, event.id, said),
        face=_face(snapshot, words),
        was_secret=is_mc and words.speaker_sort == "secret_npc",
        announcement=_announcement(snapshot, event, said, recipient_name, is_writer),
        edit_url=reverse("ask-edit-message", args=[event.table_id, event.id]) if is_writer and is_open else "",
        reply_url=reply_url,
        listener="you" if recipient_name and not is_writer else recipient_name,
        whisper_verb="You whisper" if starts_with_you else "whispers",
        names_the_speaker=not starts_with_you,
    )


def _announcement(snapshot: TableSnapshot, event: Event, said: Said, recipient_name: str, is_writer: bool) -> str:
    """Empty if the entry is short enough to be read out as it is."""
    if len(said.text) <= LONGEST_ANNOUNCED:
        return ""
    listener = recipient_name if is_writer else "you"
    whispering = f" whispers to {listener}" if recipient_name else ""
    edited = ", edited" if said.is_edited else ""
    start = Truncator(bare_words(snapshot.names, event.id, said)).chars(LONGEST_ANNOUNCED)
    return f"{said.signature}{whispering}{edited}: {start}"


def _face(snapshot: TableSnapshot, words: Words) -> Face:
    if words.speaker_sort == "npc":
        return snapshot.shared(_npc_faces, lambda: _npc_faces(snapshot)).get(words.speaker_id, Face())
    if words.speaker_sort == "character" and (character := snapshot.characters.get(words.speaker_id)):
        return Face(character.picture, character.get_absolute_url())
    return Face()


def _npc_faces(snapshot: TableSnapshot) -> dict[str, Face]:
    known = visibility.without_secrets(Threat.objects.filter(table=snapshot.table)).only("table", "picture")
    return {npc.id: Face(npc.picture, npc.get_absolute_url()) for npc in known}


@dataclass(frozen=True)
class Speaking:
    table_id: str
    speaker: Speaker


def present_speaking(context: SeatContext) -> Speaking:
    """A seat whose chosen speaker is no longer its own speaks as itself."""
    seat = context.viewer
    chosen = None
    if seat.speaks_as:
        chosen = as_character(seat, context.snapshot.characters.get(seat.speaks_as)) or as_npc(seat, seat.speaks_as)
    return Speaking(seat.table_id, chosen or as_self(seat))
