"""A run of keystrokes or taps on one field is one event."""

from collections.abc import Iterator
from datetime import timedelta

from django.utils import timezone

from campaigns.events.changes import Change
from campaigns.events.diffs import Diff
from campaigns.events.kinds import EventKind
from campaigns.models import Event, Table

RECENT_EVENTS = 30


def continued_run(change: Change, kind: type[EventKind], within: timedelta) -> Event | None:
    """The event, if any, that the change's one unlogged diff carries on from."""
    if len(change.diffs) > 1:
        return None
    (new,) = change.diffs
    has_scrolled_away = False
    for event in _newest_first(change.table):
        if event.is_a(kind) and _carries_on_from(new, event):
            is_own = event.actor_id == change.seat.id and not event.undone_by
            is_recent = timezone.now() - event.at < within
            # Folding into an entry that has scrolled away would hide the new change.
            would_hide_it = has_scrolled_away and not event.quiet
            return event if is_own and is_recent and not would_hide_it else None
        if any(_changes_the_same_field(new, diff) for diff in event.diffs):
            return None
        # If a secret split a run in two, those who can't see it could tell that there had been one.
        if not event.quiet and not event.is_private:
            has_scrolled_away = True
    return None


def _newest_first(table: Table) -> Iterator[Event]:
    """While someone types, the run is nearly always the newest event, and the rest need not be read."""
    events = table.events.order_by("-revision")
    yield from events[:1]
    yield from events[1:RECENT_EVENTS]


def _carries_on_from(new: Diff, event: Event) -> bool:
    if len(event.diffs) != 1:
        return False
    (earlier,) = event.diffs
    return earlier["id"] == new["id"] and earlier["after"] == new["before"]


def _changes_the_same_field(new: Diff, earlier: Diff) -> bool:
    return earlier["id"] == new["id"] and not set(earlier["after"] or ()).isdisjoint(new["after"] or ())
