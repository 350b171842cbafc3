"""Who said what, as it now reads. An edit rewrites the message's own event, so reading it costs no query."""

import hashlib
from dataclasses import dataclass

from django.db.models import Exists, OuterRef, Q

from campaigns.messages.events import MessageEdited, MessageSent, Whispered, Words
from campaigns.models import Event, EventQuerySet, Mention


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
    if not event.is_a(MessageSent, Whispered):
        return None
    words = event.payload
    assert isinstance(words, Words)
    return Said(
        speaker=event.who,
        writer=event.by or event.who,
        is_in_character=words.speaker_sort != "seat",
        text=event.text,
        is_markdown=words.is_markdown,
        is_edited=words.is_edited,
    )


def version_of(message: Event) -> str:
    """Stands for its words in a form, to tell whether they have changed since."""
    return hashlib.sha256(message.text.encode(errors="replace")).hexdigest()[:16]


def edits_of(message: Event) -> EventQuerySet:
    """Oldest first, with any that were undone."""
    return Event.objects.filter(cause=message).of_kind(MessageEdited).order_by("position")


def _standing_edits() -> EventQuerySet:
    return Event.objects.of_kind(MessageEdited).filter(undone_by="").order_by()


def is_rewritten() -> Q:
    """For `Mention`s. Those of an edited message are of its first words, and its latest edit has today's."""
    return Q(Exists(_standing_edits().filter(cause=OuterRef("event"))))


def latest_edits_about(row_id: str) -> EventQuerySet:
    """The `cause` of each is a message that, as edited, names this person or place."""
    later = _standing_edits().filter(cause=OuterRef("cause"), position__gt=OuterRef("position"))
    about_it = Mention.objects.filter(row_id=row_id).order_by().values("event_id")
    return _standing_edits().filter(~Exists(later), id__in=about_it)


def named_as_edited(message: Event) -> list[str]:
    """The ids that an edited message is about."""
    latest = edits_of(message).filter(undone_by="").only("id").last()
    return list(latest.mentions.values_list("row_id", flat=True)) if latest else []
