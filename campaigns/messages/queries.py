"""Who said what, as it now reads. An edit rewrites the message's own event, so none of this costs a query."""

from dataclasses import dataclass

from campaigns.messages.events import MessageEdited, Words
from campaigns.models import Event


@dataclass(frozen=True)
class Said:
    """All of it is fit for anyone who sees the event."""

    # The name that it was spoken under: a seat's, a character's or an NPC's.
    speaker: str
    # The name of the seat that wrote it.
    writer: str
    is_in_character: bool
    text: str
    # If not, the text is plain, and each of its characters stands for itself.
    is_markdown: bool
    is_edited: bool

    @property
    def signature(self) -> str:
        """Such as "Keeler (Ann)", or just "Ann"."""
        return f"{self.speaker} ({self.writer})" if self.is_in_character else self.speaker


def said_in(event: Event) -> Said | None:
    """None unless the event is a message or a whisper."""
    words = event.payload
    if not isinstance(words, Words):
        return None
    return Said(
        speaker=event.who,
        writer=event.by or event.who,
        is_in_character=words.speaker_sort != "seat",
        text=event.text,
        is_markdown=words.is_markdown,
        is_edited=words.is_edited,
    )


def message_edited_by(event: Event) -> str | None:
    """The id of the message or whisper, if the event is an edit of one."""
    payload = event.payload
    return payload.message_id if isinstance(payload, MessageEdited) else None
