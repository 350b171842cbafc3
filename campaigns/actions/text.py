"""Text that saves as it is typed."""

from collections.abc import Iterable
from datetime import timedelta

from django.utils import timezone

from campaigns.changes import Change
from campaigns.models import Event, Row
from moves.rules.errors import Refused

RUN = timedelta(minutes=15)
RECENT_EVENTS = 50


class TextClash(Refused):
    def __init__(self, theirs: str) -> None:
        super().__init__("Someone else changed this while you were typing.")
        self.theirs = theirs


def edit_text(
    change: Change,
    row: Row,
    field: str,
    text: str,
    was: str | None,
    *,
    what: str,
    to: Iterable[str] = (),
    quiet: bool = True,
) -> None:
    """`was` is the text that the writer started from. `what` names the field for the history: "Vesper’s notes"."""
    current = getattr(row, field)
    if text == current:
        return
    if was is not None and was != current:
        raise TextClash(current)
    change.update(row, **{field: text})
    audience = list(to)
    run = _run_of_edits(change, row, field)
    if run and run.diffs[0]["after"] == {field: current} and run.audience.split() == audience:
        change.fold_into(run)
    else:
        change.log("text", change.seat.name, f"edits {what}", to=audience, quiet=quiet)


def _run_of_edits(change: Change, row: Row, field: str) -> Event | None:
    recent = change.table.events.filter(revision__gt=change.table.revision - RECENT_EVENTS, about__contains=row.id)
    for event in recent.order_by("-revision"):
        if any(diff["id"] == row.id and field in (diff["after"] or ()) for diff in event.diffs):
            mine = event.kind == "text" and event.actor_id == change.seat.id and not event.undone_by
            return event if mine and timezone.now() - event.at < RUN else None
    return None
