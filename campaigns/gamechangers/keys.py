"""A player's key goes in the lock when their character takes the improvement, and follows that character."""

from campaigns.events.changes import Change
from campaigns.gamechangers.status import unlock_status
from campaigns.gamechangers.unlocking import current_gamechanger, try_lock
from campaigns.models import Gamechanger, Seat, UnlockKey
from moves.rules.errors import Refused
from moves.rules.words import possessive


def turn_key(change: Change, seat: Seat | None, character_id: str) -> str:
    """Logs nothing, and returns a note. It tries the lock once the caller has logged."""
    gamechanger = current_gamechanger(change)
    if reason := unlock_status(change.table).why_no_key(seat.id if seat else None):
        raise Refused(reason)
    assert seat is not None
    _put_key_in(change, gamechanger, seat, character_id)
    change.afterwards(lambda: try_lock(change, newly_counted=True, only=seat))
    return f"{possessive(seat.name)} key is in the lock"


def pass_key(change: Change, character_id: str, heir: Seat, *, unnamed_key_of: str | None = None) -> str:
    """Moves a character's key to their new seat, if that has none. Logs nothing, and returns a note.

    A key from format 1 names no character. `unnamed_key_of` is the seat whose key, if it is one of those, is theirs.
    """
    note = ""
    # Past ones too, unless they opened for everyone, since a key to the Lost Swords still opens capsules.
    for gamechanger in change.table.gamechangers.exclude(is_past=True, unlocked=True):
        key = _key_of(gamechanger, character_id, unnamed_key_of)
        if key is None or gamechanger.has_key_of(heir.id):
            continue
        change.update(key, is_turned=False, character_id="")
        _put_key_in(change, gamechanger, heir, character_id)
        if not gamechanger.is_past and not gamechanger.unlocked:
            note = f"Their key in the lock is now {possessive(heir.name)}"
            change.afterwards(lambda: try_lock(change, newly_counted=True, only=heir))
    return note


def _key_of(gamechanger: Gamechanger, character_id: str, unnamed_key_of: str | None) -> UnlockKey | None:
    turned = gamechanger.keys.filter(is_turned=True)
    key = turned.filter(character_id=character_id).first()
    if key is None and not gamechanger.is_past:
        return turned.filter(character_id="", seat_id=unnamed_key_of).first()
    return key


def _put_key_in(change: Change, gamechanger: Gamechanger, seat: Seat, character_id: str) -> None:
    key, _ = gamechanger.keys.get_or_create(seat=seat)
    change.update(key, is_turned=True, character_id=character_id)
