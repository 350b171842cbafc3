"""Brings back what one undo took, by reversing that undo."""

from django.core.exceptions import PermissionDenied
from django.db.models import Q

from campaigns import visibility
from campaigns.events.changes import Change
from campaigns.events.events import Redone, Undone
from campaigns.events.reversal import ChangedSince, reverse_diff
from campaigns.events.undoing import refusals
from campaigns.events.undoing.dependents import in_effect_since, resting_on
from campaigns.events.undoing.reading import changed
from campaigns.gamechangers.undo_rules import LOCK, gamechangers_changed
from campaigns.gamechangers.unlocking import try_lock
from campaigns.models import Event, EventQuerySet, Seat, Undo
from moves.rules.errors import Refused


def redo(change: Change, event: Event) -> None:
    if not event.undone_by:
        raise Refused("That already stands.")
    undos = _undone_together(event)
    events = [_undone_by(undo) for undo in undos]
    _check_permission(change, events)

    undone_later = _undone_after(undos[0])
    still_undone = undone_later.exclude(undone_by="")
    # What has only been undone and redone is back as it was, and is no new change.
    since = in_effect_since(change.table.id, undos[0].revision).exclude(id__in=undone_later)
    _check_nothing_is_missing(change, events, still_undone)
    _check_nothing_is_in_the_way(change, events, since)
    # A key may now count with one that was turned while it was out.
    may_unlock = any(map(_bears_on_the_lock, events)) and any(map(_bears_on_the_lock, since))

    for undo, undone in zip(undos, events, strict=True):
        try:
            _bring_back(change, undone, undo)
        except ChangedSince as conflict:
            if obstacles := refusals.that_changed(conflict, since.exclude(id__in=[each.id for each in events])):
                raise refusals.later_changes(change.seat, obstacles) from conflict
            raise refusals.earlier_undos(change.seat, refusals.that_changed(conflict, still_undone)) from conflict
    if may_unlock:
        try_lock(change)


def _bears_on_the_lock(event: Event) -> bool:
    return bool(gamechangers_changed(event, LOCK) or changed(event, Seat, {"removed"}))


def _ids_marked_by(record: Event) -> list[str]:
    """The events that a record of an undo, or of a redo, marked as undone or as back in effect."""
    return list(changed(record, Event, {"undone_by"}))


def _undone_by(undo: Event) -> Event:
    return Event.objects.get(table_id=undo.table_id, id=_ids_marked_by(undo)[0])


def _undone_together(event: Event) -> list[Event]:
    """The records of the undo that last took this event, one for each event that it took, newest first."""
    undos = event.table.events.of_kind(Undone).filter(revision__gt=event.revision).order_by("-revision")
    latest = next((undo for undo in undos.about(event.id) if event.id in _ids_marked_by(undo)), None)
    if latest is None or event.undo == Undo.NOBODY:
        raise Refused("That can’t be redone.")
    first_id = latest.cause_id or latest.id
    together = Event.objects.of_kind(Undone).filter(Q(id=first_id) | Q(cause_id=first_id))
    return list(together.order_by("-revision"))


def _undone_after(undo: Event) -> EventQuerySet:
    """The events that were in effect when this undo was made and were undone later, even if they have been redone."""
    events = Event.objects.filter(table_id=undo.table_id)
    first_records: dict[str, Event] = {}
    for record in events.of_kind(Undone, Redone).filter(revision__gt=undo.revision).order_by("revision"):
        for event_id in _ids_marked_by(record):
            first_records.setdefault(event_id, record)
    undone_ids = [event_id for event_id, record in first_records.items() if record.is_a(Undone)]
    return events.filter(id__in=undone_ids, position__lt=undo.revision)


def _check_permission(change: Change, events: list[Event]) -> None:
    """Whoever could have made the undo can take it back."""
    first = events[0]
    needs_the_mc = any(event.undo == Undo.MC for event in events)
    if visibility.may_redo(change.seat, first) and (change.seat.is_mc or not needs_the_mc):
        return
    if len(events) > 1 and (names := refusals.named(change.seat, [first])):
        raise PermissionDenied(f"That was undone along with {names}, which isn’t yours to redo.")
    raise PermissionDenied("Only the MC can redo that.")


def _check_nothing_is_missing(change: Change, events: list[Event], still_undone: EventQuerySet) -> None:
    returning = change.table.events.filter(id__in=[event.id for event in events])
    causes = {event.cause for event in events if event.cause and event.cause.undone_by}
    missing = causes - set(events)
    for undone in still_undone:
        if resting_on(undone, returning.filter(revision__gt=undone.position)):
            missing.add(undone)
    if missing:
        raise refusals.earlier_undos(change.seat, missing)


def _check_nothing_is_in_the_way(change: Change, events: list[Event], since: EventQuerySet) -> None:
    """What would have rested on these events was done without them, so they can't be slipped in beneath it."""
    if not since.exists():
        return
    if obstacles := {obstacle for event in events for obstacle in resting_on(event, since)}:
        raise refusals.later_changes(change.seat, obstacles)


def _bring_back(change: Change, event: Event, undo: Event) -> None:
    for diff in reversed(undo.diffs):
        reverse_diff(change, diff)
    # It keeps its place in the log, but now takes effect after everything else.
    Event.objects.filter(id=event.id).update(revision=change.next_revision())
    text = f"redoes “{event.sentence}”"
    change.log(Redone(), change.seat.name, text, to=event.audience, quiet=True, undo=Undo.NOBODY)
