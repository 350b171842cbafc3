from typing import Any

from campaigns.changes import Change
from campaigns.models import Event
from sheets.models import Character
from sheets.queries import plays


def tell(change: Change, character: Character, kind: str, text: str, **more: Any) -> Event:
    """Logs a sentence about a character, and who did it if that wasn't their player."""
    by = "" if plays(change.seat, character) else change.seat.name
    return change.log(kind, character.title, text, by=by, about=[character.id], **more)
