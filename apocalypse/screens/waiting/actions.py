"""Leaving something for later, dismissing it, and bringing it back. None of these touches the thing itself."""

from apocalypse.screens.catalogue import WORLD
from apocalypse.screens.page import Page
from apocalypse.screens.snapshot import TableSnapshot
from apocalypse.screens.waiting import folding
from apocalypse.screens.waiting.pending import PendingAction
from apocalypse.screens.waiting.set_aside import how_set_aside, session_number, set_aside_by
from apocalypse.screens.waiting.sources import pending_actions
from campaigns.events.changes import Change
from campaigns.models import Seat, SetAside, Undo
from campaigns.set_aside.events import SetAsideChanged


def set_aside(change: Change, key: str, how: SetAside.How) -> None:
    snapshot = TableSnapshot(change.table)
    pending = _pending_for(change.seat, snapshot)
    meant = _meant_by(key, pending, change.seat, snapshot)
    # It may have been settled, or set aside on another device, while this was on its way.
    if not meant or how_set_aside(snapshot, change.seat, meant[0]) == how:
        return

    other_keys = {action.key for action in pending if action not in meant}
    for earlier in set_aside_by(snapshot, change.seat).values():
        # What it was about is settled, or is being set aside again.
        if earlier.key not in other_keys:
            change.delete(earlier)
    for action in meant:
        row = SetAside(
            table=change.table,
            seat=change.seat,
            how=how,
            key=action.key,
            reasons=list(action.reasons),
            revision=change.table.revision,
            session_number=session_number(snapshot),
        )
        change.create(row)
    _log_privately(change, "sets something aside")


def bring_back(change: Change, key: str) -> None:
    snapshot = TableSnapshot(change.table)
    meant = _meant_by(key, _pending_for(change.seat, snapshot), change.seat, snapshot)
    keys = {key, *(action.key for action in meant)}
    rows = list(change.table.set_aside.filter(seat=change.seat, key__in=keys))
    for row in rows:
        change.delete(row)
    if rows:
        _log_privately(change, "brings something back")


def _pending_for(seat: Seat, snapshot: TableSnapshot) -> list[PendingAction]:
    # Other screens leave out what they already show.
    return pending_actions(Page(snapshot, WORLD, seat))


def _meant_by(key: str, pending: list[PendingAction], seat: Seat, snapshot: TableSnapshot) -> list[PendingAction]:
    """A row that mentions share stands only for those in its own part of the list, as its newest is."""
    meant = folding.meant_by(key, pending)
    if len(meant) < 2:
        return meant
    part = how_set_aside(snapshot, seat, meant[-1])
    return [action for action in meant if how_set_aside(snapshot, seat, action) == part]


def _log_privately(change: Change, text: str) -> None:
    """The event is in no log. It is what tells the seat's other devices."""
    change.log(SetAsideChanged(), change.seat.name, text, to=[change.seat.id], quiet=True, undo=Undo.NOBODY)
