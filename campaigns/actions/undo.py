"""Undo works from the values that events store, so no action needs an inverse of its own."""

from collections.abc import Iterable

from django.core.exceptions import PermissionDenied

from campaigns import visibility
from campaigns.changes import Change
from campaigns.diffs import Diff, model_of, read, whole_fields
from campaigns.models import Event, Row, Undo
from moves.rules.errors import Refused
from moves.rules.words import listed

MOST_NAMED = 3


class InTheWay(Refused):
    pass


def undo(change: Change, event: Event) -> None:
    if event.undone_by:
        raise Refused(f"{event.undone_by} has already undone that.")
    if event.undo == Undo.NOBODY:
        raise Refused("That can’t be undone.")
    chain = with_consequences(event)
    if not visibility.may_undo(change.seat, event):
        raise PermissionDenied("Only the MC can undo that.")
    if not change.seat.is_mc and any(later.undo == Undo.MC for later in chain):
        raise PermissionDenied("A roll followed from that, so only the MC can undo it.")
    # Each reversal is addressed as its event was, so that undoing a secret tells nobody else of it.
    for step in chain:
        reverse(change, step)
        text = f"undoes “{step.sentence}”"
        change.log("undo", change.seat.name, text, to=step.audience.split(), quiet=True, undo=Undo.NOBODY)


def with_consequences(event: Event) -> list[Event]:
    """The event and all that followed from it and still stands, newest first."""
    chain, found = [event], [event]
    while found:
        found = list(Event.objects.filter(cause__in=found).exclude(undo=Undo.NOBODY))
        chain += found
    return sorted((step for step in chain if not step.undone_by), key=lambda step: -step.position)


def reverse(change: Change, event: Event) -> None:
    """Raises `InTheWay` part-way through if it can't, so call it in a transaction that is then rolled back."""
    event.refresh_from_db(fields=["undone_by"])
    if event.undone_by:
        return
    for diff in reversed(event.diffs):
        _reverse_diff(change, event, diff)
    change.update(event, undone_by=change.seat.name)


def _reverse_diff(change: Change, event: Event, diff: Diff) -> None:
    model, before, after = model_of(diff), diff["before"], diff["after"]
    row = model._default_manager.filter(id=diff["id"]).first()
    if after is None:
        assert before is not None
        restored = model(**before)
        if row or (gone := _missing_parents(restored, before)):
            raise _in_the_way(change, event, _later(event, [diff["id"]] if row else gone))
        if twin := restored.twin():
            raise _in_the_way(change, event, _later(event, [twin.id]))
        change.create(restored)
    elif row is None:
        raise _in_the_way(change, event, _later(event, [diff["id"]]))
    elif before is None:
        if row.outlives_undo:
            return
        if later := _later(event, [row.id]):
            raise _in_the_way(change, event, later)
        change.delete(row)
    else:
        if moved := {path for path, value in after.items() if read(row, path) != value}:
            later = [step for step in _later(event, [row.id]) if _changes(step, row, moved)]
            raise _in_the_way(change, event, later)
        if gone := _missing_parents(row, before):
            raise _in_the_way(change, event, _later(event, gone))
        change.update(row, **whole_fields(row, before))


def _missing_parents(row: Row, values: dict[str, object]) -> list[str]:
    return [
        str(values[field.attname])
        for field in row._meta.fields
        if isinstance(field.related_model, type)
        and values.get(field.attname)
        and not field.related_model._default_manager.filter(pk=values[field.attname]).exists()
    ]


def _later(event: Event, ids: Iterable[str]) -> list[Event]:
    standing = Event.objects.filter(table_id=event.table_id, revision__gt=event.revision, undone_by="")
    return [step for id in ids for step in standing.exclude(kind="undo").filter(about__contains=id)]


def _changes(event: Event, row: Row, paths: set[str]) -> bool:
    return any(diff["id"] == row.id and paths & set(diff["after"] or ()) for diff in event.diffs)


def _in_the_way(change: Change, event: Event, later: list[Event]) -> InTheWay:
    newest_first = sorted(later, key=lambda step: -step.revision)
    names = [f"“{step.sentence}”" for step in newest_first if visibility.sees(change.seat, step)]
    if not names:
        return InTheWay("A later change is in the way. Set it by hand instead.")
    more = [f"{len(names) - MOST_NAMED} more"] if len(names) > MOST_NAMED else []
    return InTheWay(f"Later changes are in the way. First undo {listed(names[:MOST_NAMED] + more)}, or set it by hand.")
