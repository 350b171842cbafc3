from campaigns import turnings
from campaigns.changes import Change
from campaigns.diffs import whole_fields
from campaigns.models import Groundwork, Seat, Turning, Undo
from moves.rules.errors import Refused
from moves.rules.words import listed


def current(change: Change) -> Turning:
    """Makes it if need be, outside the record, since a blank one is the same as none."""
    if not change.table.rules.gamechangers:
        raise Refused("Gamechangers belong to Burned Over.")
    turning = turnings.standing(change.table).turning
    if not turning.id:
        turning = change.table.turnings.create(position=change.table.revision)
        Groundwork.objects.create(turning=turning)
    return turning


def turn_key(change: Change, seat: Seat | None, character_id: str) -> str:
    """Logs nothing itself, but tries the lock once the caller has."""
    turning = current(change)
    if reason := turnings.standing(change.table).why_no_key(seat.id if seat else None):
        raise Refused(reason)
    assert seat is not None
    change.update(turning, keys={**turning.keys, seat.id: character_id})
    change.afterwards(lambda: try_lock(change, newly_counted=True, only=seat))
    return f"{seat.name}’s key is in the lock"


def pass_key(change: Change, character_id: str, heir: Seat, *, unnamed_key_of: str | None = None) -> str:
    """Moves a character's key to their new seat, if that has none. Logs nothing, and returns a note.

    A key from format 1 names no character. `unnamed_key_of` is the seat whose key, if it is one of those, is theirs.
    """
    note = ""
    # Past ones too, since a key to the Lost Swords still opens capsules.
    for turning in change.table.turnings.all():
        holder = next((seat_id for seat_id, taker in turning.keys.items() if taker == character_id), None)
        if holder is None and not turning.past and turning.keys.get(unnamed_key_of) is True:
            holder = unnamed_key_of
        if holder is None or heir.id in turning.keys or (turning.past and turning.unlocked):
            continue
        change.update(turning, **whole_fields(turning, {f"keys.{holder}": None, f"keys.{heir.id}": character_id}))
        if not turning.past and not turning.unlocked:
            note = f"Their key in the lock is now {heir.name}’s"
            change.afterwards(lambda: try_lock(change, newly_counted=True, only=heir))
    return note


def keep_open_without(change: Change, leaver: Seat) -> None:
    """Logs nothing. Call before they leave."""
    standing = turnings.standing(change.table)
    turning = standing.turning
    if standing.is_open_for(leaver.id) and not turning.unlocked:
        change.update(turning, leavers={**turning.leavers, leaver.id: True})


def try_lock(change: Change, *, newly_counted: bool = False, only: Seat | None = None) -> None:
    """Call after anything that bears on the lock. `newly_counted` announces whom it opens for one by one."""
    standing = turnings.standing(change.table)
    if standing.lock is None or standing.turning.unlocked:
        return
    if standing.lock.opens:
        _unlock(change, standing.turning)
    elif standing.lock.opens_for and newly_counted:
        names = listed(seat.name for seat in ([only] if only else standing.holders))
        turning = standing.turning
        change.log("unlock", f"Unlocked for {names}:", turning.title, detail=turning.description, undo=Undo.MC)


def _unlock(change: Change, turning: Turning) -> None:
    change.update(turning, unlocked=True, ballots={})
    if turning.then == "own" and (twist := change.table.twists.filter(id=turning.choice).first()):
        change.update(turning, outcome=twist.reveals)
    elif turning.then == "horizons" and turning.groundwork.zone:
        _open_horizons(change, turning)
    change.log("unlock", "Unlocked:", turning.title, detail=turning.outcome or turning.description, undo=Undo.MC)


def give_the_word(change: Change) -> None:
    standing = turnings.standing(change.table)
    if standing.turning.unlocked or standing.lock is None or not (standing.lock.opens or standing.has_opened):
        raise Refused("The MC’s word opens it for the whole table only once its rule has been met by someone.")
    _unlock(change, standing.turning)


def _still_locked(change: Change) -> Turning:
    turning = current(change)
    if turning.unlocked:
        raise Refused(f"{turning.title} has already unlocked. Only an undo locks it again.")
    return turning


def mark_deed(change: Change, on: bool) -> None:
    if change.update(_still_locked(change), deed_done=on):
        change.log(
            "turning", "The deed", "is done" if on else "isn’t done after all", by=change.seat.name, undo=Undo.MC
        )
        try_lock(change)


def excuse(change: Change, seat: Seat, on: bool) -> None:
    turning = _still_locked(change)
    if change.update(turning, **whole_fields(turning, {f"excused.{seat.id}": on or None})):
        change.log(
            "turning", seat.name, "needs no key" if on else "needs a key after all", by=change.seat.name, undo=Undo.MC
        )
        try_lock(change)


def unlocked(change: Change, then: str) -> Turning:
    """The turning, if it is this sort and has opened for the whole table."""
    turning = turnings.standing(change.table).turning
    if turning.then != then or not turning.unlocked:
        raise Refused("That gamechanger hasn’t been unlocked for the whole table.")
    return turning


def _open_horizons(change: Change, turning: Turning) -> None:
    zone, barrier = turning.groundwork.zone, turning.groundwork.barrier.strip()
    if zone is None:
        raise Refused("Choose the hard zone first. You can make one under Zones, on the dashboard.")
    cut_off = f"What cut it off: {barrier}" if barrier else ""
    change.update(zone, revealed=True, description="\n".join(filter(None, [zone.description, cut_off])))
    change.update(turning, outcome=f"{zone.title} comes into play. {cut_off}".strip())


def open_horizons(change: Change) -> None:
    """For a zone that was chosen only after the unlock."""
    turning = unlocked(change, "horizons")
    if not turning.outcome:
        _open_horizons(change, turning)
        change.log("turning", turning.name, "opens", detail=turning.outcome, undo=Undo.MC)
