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


def turn_key(change: Change, seat: Seat | None) -> str:
    """Logs nothing itself, but tries the lock once the caller has."""
    turning = current(change)
    if seat is None or seat.removed or seat.is_mc:
        raise Refused("A key belongs to a player, and this character has none.")
    if seat.id in turning.keys:
        raise Refused(f"{seat.name}’s key is already in the lock: a player has one, however many characters they run.")
    if turning.unlocked:
        raise Refused(f"The table has already unlocked {turning.name}. Wait until the MC chooses the next one.")
    change.update(turning, keys={**turning.keys, seat.id: True})
    change.afterwards(lambda: try_lock(change, newly_counted=True, only=seat))
    return f"{seat.name}’s key is in the lock"


def try_lock(change: Change, *, newly_counted: bool = False, only: Seat | None = None) -> None:
    """Call after anything that bears on the lock. `newly_counted` announces whom it opens for one by one."""
    standing = turnings.standing(change.table)
    if standing.lock is None or standing.turning.unlocked:
        return
    if standing.lock.opens:
        _unlock(change, standing.turning)
    elif standing.lock.opens_for and newly_counted:
        names = listed(seat.name for seat in ([only] if only else standing.holders))
        change.log(
            "unlock", f"Unlocked for {names}:", standing.turning.name, detail=standing.turning.outline, undo=Undo.MC
        )


def _unlock(change: Change, turning: Turning) -> None:
    change.update(turning, unlocked=True, ballots={})
    if turning.then == "own" and (twist := change.table.twists.filter(id=turning.choice).first()):
        change.update(turning, outcome=twist.reveals)
    elif turning.then == "horizons" and turning.groundwork.zone:
        _open_horizons(change, turning)
    change.log("unlock", "Unlocked:", turning.name, detail=turning.outcome or turning.outline, undo=Undo.MC)


def give_the_word(change: Change) -> None:
    standing = turnings.standing(change.table)
    if standing.turning.unlocked or standing.lock is None or not (standing.lock.opens or standing.lock.opens_for):
        raise Refused("The MC’s word opens it for the whole table only once its rule has been met by someone.")
    _unlock(change, standing.turning)


def mark_deed(change: Change, on: bool) -> None:
    if change.update(current(change), deed_done=on):
        change.log(
            "turning", "The deed", "is done" if on else "isn’t done after all", by=change.seat.name, undo=Undo.MC
        )
        try_lock(change)


def excuse(change: Change, seat: Seat, on: bool) -> None:
    turning = current(change)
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
