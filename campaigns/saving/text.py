"""Text that saves as it is typed."""

from collections.abc import Iterable
from datetime import timedelta

from campaigns.events.changes import Change
from campaigns.events.diffs import read, whole_fields
from campaigns.events.runs import continued_run
from campaigns.models import Row, Undo
from campaigns.saving.events import TextEdited
from campaigns.saving.values import Clash

RUN = timedelta(minutes=15)


def edit_text(
    change: Change,
    row: Row,
    path: str,
    text: str,
    was: str | None = None,
    *,
    what: str,
    to: Iterable[str] = (),
    quiet: bool = True,
    cause: str | None = None,
    undo: Undo = Undo.ACTOR,
    may_fold: bool = True,
) -> None:
    """`was` is the text that the writer started from. `what` names the field for the history: "Vesper’s notes"."""
    current = read(row, path) or ""
    if text == current:
        return
    if was is not None and was != current:
        raise Clash(current)
    change.update(row, **whole_fields(row, {path: text}))
    audience = change.audience(to, cause)
    run = continued_run(change, TextEdited, RUN) if may_fold else None
    if run and run.audience == audience:
        change.fold_into(run)
    else:
        change.log(TextEdited(), change.seat.name, f"edits {what}", to=audience, quiet=quiet, cause=cause, undo=undo)
