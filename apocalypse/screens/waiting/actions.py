"""Leaving something for later, dismissing it, and bringing it back. None of these touches the thing itself."""

from apocalypse.screens.catalogue import WORLD
from apocalypse.screens.page import Page
from apocalypse.screens.snapshot import TableSnapshot
from apocalypse.screens.waiting.set_aside import how_set_aside, session_number, set_aside_by
from apocalypse.screens.waiting.sources import pending_actions
from campaigns.events.changes import Change
from campaigns.models import SetAside, Undo
from campaigns.set_aside.events import SetAsideChanged


def set_aside(change: Change, key: str, how: SetAside.How) -> None:
    snapshot = TableSnapshot(change.table)
    # Other screens leave out what they already show.
    page = Page(snapshot, WORLD, change.seat)
    pending = {action.key: action for action in pending_actions(page)}
    action = pending.get(key)
    # It may have been settled, or set aside on another device, while this was on its way.
    if action is None or how_set_aside(snapshot, change.seat, action) == how:
        return

    for earlier in set_aside_by(snapshot, change.seat).values():
        is_settled = earlier.key not in pending
        if is_settled or earlier.key == key:
            change.delete(earlier)
    row = SetAside(
        table=change.table,
        seat=change.seat,
        how=how,
        key=key,
        reasons=list(action.reasons),
        revision=change.table.revision,
        session_number=session_number(snapshot),
    )
    change.create(row)
    _log_privately(change, "sets something aside")


def bring_back(change: Change, key: str) -> None:
    if row := change.table.set_aside.filter(seat=change.seat, key=key).first():
        change.delete(row)
        _log_privately(change, "brings something back")


def _log_privately(change: Change, text: str) -> None:
    """The event is in no log. It is what tells the seat's other devices."""
    change.log(SetAsideChanged(), change.seat.name, text, to=[change.seat.id], quiet=True, undo=Undo.NOBODY)
