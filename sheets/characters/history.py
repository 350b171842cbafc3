"""Logs what happens to a character, for the log and for their sheet's history."""

from collections.abc import Iterable
from datetime import timedelta

from campaigns.events.changes import Change
from campaigns.events.kinds import EventKind
from campaigns.events.runs import continued_run
from campaigns.models import Event, Undo
from sheets.characters.events import NumberChanged
from sheets.characters.queries import plays
from sheets.models import Character

RUN = timedelta(seconds=20)
NO_CHANGE = "Back where it was"


def log_for_character(
    change: Change,
    character: Character,
    payload: EventKind,
    text: str,
    *,
    detail: str = "",
    notes: Iterable[str] = (),
    quiet: bool = False,
    undo: Undo = Undo.ACTOR,
    cause: str | None = None,
) -> Event:
    """Logs a sentence about a character, what came of it, and who did it if that wasn't their player."""
    if character.step and not cause:
        cause = character.creation_began or None
    return change.log(
        payload,
        character.title,
        text,
        detail=detail,
        by="" if plays(change.seat, character) else change.seat.name,
        notes=[note for note in notes if note],
        about=[character.id],
        quiet=quiet,
        undo=undo,
        cause=cause,
    )


def log_number(change: Change, character: Character, text: str, *, was: str, now: str) -> None:
    """For one number that was stepped: several taps make one entry. `was` is empty if it had never been set."""
    detail = f"Was {was}" if was else ""
    run = continued_run(change, NumberChanged, RUN)
    if run is None:
        log_for_character(change, character, NumberChanged(), text, detail=detail, quiet=bool(character.step))
        return
    change.fold_into(run, text)
    if run.detail == NO_CHANGE:
        run.detail = detail
    elif run.detail == f"Was {now}":
        run.detail = NO_CHANGE
    else:
        return
    run.save(update_fields=["detail"])
