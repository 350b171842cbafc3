"""A character is asked each of a session's questions once."""

from collections.abc import Iterator

from campaigns.events.undoing.dependents import in_the_way, taken_along
from campaigns.events.undoing.reading import made
from campaigns.models import Event, EventQuerySet, Session
from sheets.lifestyle.events import LifestylePaid, LifestyleUnpaid
from sheets.models import Prompt
from sheets.prompts.events import HighlightsCleared, PromptChanged


@taken_along
def questions_that_came_late_on_the_session(event: Event, later: EventQuerySet) -> Iterator[Event]:
    """A latecomer's, or the lifestyle of someone who paid without being asked."""
    if made(event, Session):
        for later_event in later.of_kind(PromptChanged, LifestylePaid, LifestyleUnpaid):
            prompts = made(later_event, Prompt)
            if any(prompt["phase"] == "start" or prompt["kind"] == Prompt.Kind.LIFESTYLE for prompt in prompts):
                yield later_event


def _asked(event: Event, kind: str) -> set[str]:
    return {prompt["character_id"] for prompt in made(event, Prompt) if prompt["kind"] == kind}


def _asking_again(event: Event, later: EventQuerySet, kind: str) -> Iterator[Event]:
    for character_id in _asked(event, kind):
        yield from (each for each in later.about(character_id) if character_id in _asked(each, kind))


@in_the_way
def a_later_lifestyle_on_an_earlier(event: Event, later: EventQuerySet) -> Iterator[Event]:
    """Or a redo could leave two for one session."""
    return _asking_again(event, later, Prompt.Kind.LIFESTYLE)


@in_the_way
def later_highlights_on_those_chosen_afresh(event: Event, later: EventQuerySet) -> Iterator[Event]:
    if event.is_a(HighlightsCleared):
        yield from _asking_again(event, later, Prompt.Kind.HIGHLIGHT)
    elif _asked(event, Prompt.Kind.HIGHLIGHT):
        yield from later.of_kind(HighlightsCleared)
