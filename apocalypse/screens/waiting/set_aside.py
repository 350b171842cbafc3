"""Whether something that a seat set aside is still set aside."""

from django.db.models import TextField
from django.db.models.functions import Cast

from apocalypse.screens.snapshot import TableSnapshot
from apocalypse.screens.waiting.pending import PendingAction
from campaigns.events.diffs import field_names
from campaigns.models import Seat, SetAside


def how_set_aside(snapshot: TableSnapshot, seat: Seat, action: PendingAction) -> SetAside.How | None:
    """None if it counts as waiting."""
    row = set_aside_by(snapshot, seat).get(action.key)
    if row is None:
        return None
    if row.how == SetAside.How.LATER and session_number(snapshot) > row.session_number:
        return None
    has_new_reason = not set(action.reasons) <= set(row.reasons)
    if has_new_reason or _is_renewed(snapshot, action, since=row.revision):
        return None
    return SetAside.How(row.how)


def set_aside_by(snapshot: TableSnapshot, seat: Seat) -> dict[str, SetAside]:
    return {row.key: row for row in snapshot.set_aside if row.seat_id == seat.id}


def session_number(snapshot: TableSnapshot) -> int:
    return snapshot.session.number if snapshot.session else 0


def _is_renewed(snapshot: TableSnapshot, action: PendingAction, since: int) -> bool:
    """Asks the log, since a second wound or improvement can leave a sheet just as the first did."""
    if not action.renewed_by:
        return False
    later = snapshot.table.events.filter(revision__gt=since).about(action.about).order_by()
    # Saves reading whole sessions of diffs, for something that was dismissed long ago.
    likely = later.alias(written=Cast("diffs", TextField())).filter(written__contains=f'"{action.renewed_by}')
    for diffs in likely.values_list("diffs", flat=True):
        for diff in diffs:
            if diff["id"] == action.about and action.renewed_by in field_names(diff["after"] or ()):
                return True
    return False
