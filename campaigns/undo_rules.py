"""What rests on what, among a table's own rows. `campaigns.undoing.dependents` explains the rules."""

from collections.abc import Iterator

from django.db.models import QuerySet, TextField
from django.db.models.functions import Cast

from campaigns.diffs import model_of
from campaigns.models import Event, Groundwork, Session, Table, Turning
from campaigns.undoing.dependents import in_the_way, taken_along
from campaigns.undoing.reading import changed, changing, diffs_of, made

# The fields of a gamechanger that decide whether it unlocks, and those that only an unlock allows.
LOCK_FIELDS = {"choice", "rule_key", "keys", "excused", "deed_done", "ballots"}
AFTERMATH_FIELDS = {"volunteers", "told", "outcome", "past"}


@in_the_way
def anything_about_a_row_that_it_made(event: Event, later: QuerySet[Event]) -> Iterator[Event]:
    for diff in event.diffs:
        if diff["before"] is None and not model_of(diff).outlives_undo:
            yield from later.filter(about__contains=diff["id"])


@in_the_way
def any_use_of_custom_content_that_it_added(event: Event, later: QuerySet[Event]) -> Iterator[Event]:
    """A custom entry's key is random, so any event that holds it has used the entry."""
    searchable = later.annotate(stored=Cast("diffs", TextField()))
    for diff in diffs_of(event, Table):
        for path, was in (diff["before"] or {}).items():
            if path.startswith("homebrew.") and was is None:
                yield from searchable.filter(stored__contains=path.rpartition(".")[2])


@in_the_way
def a_later_sessions_start_or_end(event: Event, later: QuerySet[Event]) -> Iterator[Event]:
    if made(event, Session) or changed(event, Session, {"ended"}):
        yield from later.filter(kind="session")


@taken_along
def answers_about_fun(event: Event, later: QuerySet[Event]) -> Iterator[Event]:
    for session_id in changed(event, Session, {"asks_about_fun"}):
        yield from changing(later, Session, session_id, {"told_fun"})


@taken_along
def an_unlock_on_its_choice_rule_and_keys(event: Event, later: QuerySet[Event]) -> Iterator[Event]:
    for turning_id in changed(event, Turning, LOCK_FIELDS):
        yield from changing(later, Turning, turning_id, {"unlocked", "past"})
    if changed(event, Turning, {"choice", "rule_key"}):
        # An unlock for one player alone is told, and changes no row.
        yield from later.filter(kind="unlock")


@taken_along
def what_came_of_an_unlock(event: Event, later: QuerySet[Event]) -> Iterator[Event]:
    for turning_id in changed(event, Turning, {"unlocked"}):
        yield from changing(later, Turning, turning_id, AFTERMATH_FIELDS)


@in_the_way
def an_ending_on_the_steps_that_led_to_it(event: Event, later: QuerySet[Event]) -> Iterator[Event]:
    for turning_id in changed(event, Turning, {"volunteers", "told", "outcome"}):
        yield from changing(later, Turning, turning_id, {"told", "outcome", "past"})


@taken_along
def the_next_gamechanger_on_moving_on(event: Event, later: QuerySet[Event]) -> Iterator[Event]:
    if changed(event, Turning, {"past"}):
        yield from (step for step in later.iterator() if diffs_of(step, Turning) or diffs_of(step, Groundwork))
