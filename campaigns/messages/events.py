from typing import Literal

from campaigns.events.kinds import EventKind, Frozen

# A "secret_npc" was unrevealed when it spoke, which only the MC may be told.
SpeakerSort = Literal["seat", "character", "npc", "secret_npc"]


class Words(Frozen):
    """What messages and whispers have in common.

    The event's `text` is the message as it now reads, and its `who` is the name that it was spoken under. If that isn't
    the writer's own name, its `by` is.
    """

    speaker_sort: SpeakerSort = "seat"
    # Empty for a seat, and for a secret NPC: revealing it later must not show what it once said.
    speaker_id: str = ""
    # Older messages are plain text.
    is_markdown: bool = False
    is_edited: bool = False


class MessageSent(Words, EventKind):
    """Someone wrote to the whole table."""

    kind = "message"
    # Taking its edits back too would show words that its writer had removed.
    is_only_struck_out = True
    described_as = "what {who} said"


class Whispered(Words, EventKind):
    """The MC wrote to one player, or a player to the MC."""

    kind = "whisper"
    is_only_struck_out = True
    described_as = "what {who} said"

    sender_id: str
    recipient_id: str
    recipient_name: str


class MessageEdited(EventKind):
    """The writer of a message or a whisper changed its words. It is quiet, and its cause is the message."""

    kind = "message_edited"

    message_id: str


class SpeakerChosen(EventKind):
    """A seat chose whom to speak as. It is quiet and private, and doesn't say whom."""

    kind = "speaker_chosen"
