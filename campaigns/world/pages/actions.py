"""What players can do to the world's people and places, as well as the MC."""

from typing import Any, TypeVar

from campaigns import visibility
from campaigns.events.changes import Change
from campaigns.models import PersonOrPlace, Place, Threat, Zone
from campaigns.saving.text import edit_text
from campaigns.world.actions import create, keep_picture, log_privately
from campaigns.world.pages.events import AddedToWorld, PageChanged
from moves.rules.words import possessive

P = TypeVar("P", bound=PersonOrPlace)


def add_to_world(change: Change, model: type[P], name: str, **fields: Any) -> P:
    row = create(change, model, name, revealed=True, added_by=change.seat, **fields)
    payload = AddedToWorld(sort=row.sort, prep_id=row.id, title=row.title)
    change.log(payload, change.seat.name, f"adds {row.title} to the world")
    return row


def write_shared_notes(change: Change, row: PersonOrPlace, text: str, was: str | None = None) -> None:
    to = [change.seat.id] if visibility.is_secret(row) else []
    edit_text(change, row, "shared_notes", text, was, what=f"the notes on {row.title}", to=to)


def locate(change: Change, row: Threat | Place, location: Place | Zone | None) -> None:
    field = "place_id" if isinstance(row, Threat) else "zone_id"
    if change.update(row, **{field: location.id if location else None}):
        text = f"moves {row.title} to {location.title}" if location else f"clears {possessive(row.title)} whereabouts"
        _log(change, text, quiet=True)


def illustrate(change: Change, row: PersonOrPlace, webp: bytes | None) -> None:
    if change.update(row, picture=keep_picture(change, webp)):
        _log(change, f"changes {possessive(row.title)} picture", quiet=False)


def _log(change: Change, text: str, *, quiet: bool) -> None:
    """The MC's words may name a secret. A player's can't."""
    if change.seat.is_mc:
        log_privately(change, text, quiet=quiet)
    else:
        change.log(PageChanged(), change.seat.name, text, quiet=quiet)
