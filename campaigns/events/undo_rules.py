"""The rule that holds for rows of every model."""

from collections.abc import Iterator

from campaigns.events.diffs import model_of
from campaigns.events.undoing.dependents import in_the_way
from campaigns.messages.events import MessageEdited, MessageSent, Whispered
from campaigns.models import Event, EventQuerySet


@in_the_way
def anything_about_a_row_that_it_made(event: Event, later: EventQuerySet) -> Iterator[Event]:
    """Apart from talk, which names a thing without resting on it."""
    later = later.not_of_kind(MessageSent, Whispered, MessageEdited)
    for diff in event.diffs:
        if diff["before"] is None and not model_of(diff).outlives_undo:
            yield from later.about(diff["id"])
