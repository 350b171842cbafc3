"""Undo works from the values that events store, so no action needs an inverse of its own."""

from django.core.exceptions import PermissionDenied

from campaigns import visibility
from campaigns.changes import Change
from campaigns.diffs import model_of
from campaigns.models import Event, Undo
from campaigns.reversal import Moved, reverse_diff
from moves.rules.errors import Refused
from moves.rules.words import listed

MOST_NAMED = 3


def undo(change: Change, event: Event) -> None:
    if event.undone_by:
        raise Refused(f"{event.undone_by} has already undone that.")
    if event.undo == Undo.NOBODY:
        raise Refused("That can’t be undone.")
    if not visibility.may_undo(change.seat, event):
        raise PermissionDenied("Only the MC can undo that.")
    chain = _with_consequences(event)
    if not change.seat.is_mc and any(later.undo == Undo.MC for later in chain):
        raise PermissionDenied("Something followed from that which only the MC can undo, such as a roll or an unlock.")
    for step in chain:
        try:
            _reverse(change, step)
        except Moved as moved:
            raise Refused(_explain(change, _later(step, moved))) from moved
        # Addressed as the event was, so that undoing a secret tells nobody else of it.
        text = f"undoes “{step.sentence}”"
        change.log("undo", change.seat.name, text, to=step.audience.split(), quiet=True, undo=Undo.NOBODY)


def _with_consequences(event: Event) -> list[Event]:
    """The event and all that followed from it and still stands, newest first."""
    chain, found = [event], [event]
    while found:
        found = list(Event.objects.filter(cause__in=found).exclude(undo=Undo.NOBODY))
        chain += found
    return sorted((step for step in chain if not step.undone_by), key=lambda step: -step.position)


def _reverse(change: Change, event: Event) -> None:
    for diff in reversed(event.diffs):
        if diff["before"] is None:
            if model_of(diff).outlives_undo:
                continue
            if _later(event, built_on := Moved([diff["id"]])):
                raise built_on
        reverse_diff(change, diff)
    change.update(event, undone_by=change.seat.name)


def _later(event: Event, moved: Moved) -> list[Event]:
    standing = Event.objects.filter(table_id=event.table_id, revision__gt=event.revision, undone_by="")
    later = {step for id in moved.ids for step in standing.exclude(kind="undo").filter(about__contains=id)}
    return [
        step
        for step in sorted(later, key=lambda step: -step.revision)
        if not moved.paths
        or any(diff["id"] in moved.ids and set(moved.paths) & set(diff["after"] or ()) for diff in step.diffs)
    ]


def _explain(change: Change, later: list[Event]) -> str:
    seen = [step for step in later if visibility.sees(change.seat, step)]
    if not seen:
        return "A later change is in the way. Set it by hand instead."
    names = [f"“{step.sentence}”" for step in seen[:MOST_NAMED]]
    more = [f"{len(seen) - MOST_NAMED} more"] if len(seen) > MOST_NAMED else []
    where = " (a sheet’s History lists small changes too)" if any(step.quiet for step in seen) else ""
    return f"Later changes are in the way. First undo {listed(names + more)}{where}, or set it by hand."
