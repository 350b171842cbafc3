"""What rests on the steps of making and improving a character."""

from collections.abc import Iterator

from campaigns.events.undoing.dependents import in_the_way
from campaigns.events.undoing.questions import worth_a_warning
from campaigns.events.undoing.reading import changed, changing, deleted, made
from campaigns.models import Event, EventQuerySet
from moves import rulebook
from sheets.improvements.events import Improved
from sheets.models import Character, Decision, Draft, Roll, Trapping


@worth_a_warning
def a_finished_character(event: Event) -> Iterator[str]:
    begun = [character["id"] for character in made(event, Character) if character["step"]]
    for character in Character.objects.filter(id__in=begun, step=""):
        yield f"{character.title} is a finished character, and this removes their whole sheet."


def _finished_by(event: Event) -> set[str]:
    """The characters whose creation the event finished."""
    return {row_id for row_id, values in changed(event, Character, {"step"}).items() if not values["step"]}


@in_the_way
def finishing_a_character_on_the_choices_made(event: Event, later: EventQuerySet) -> Iterator[Event]:
    chooses = changed(event, Character, {"stat_line"}) or changed(event, Trapping, {"picks"})
    if chooses and event.cause_id:
        for later_event in later.filter(cause_id=event.cause_id):
            if _finished_by(later_event):
                yield later_event


@in_the_way
def play_on_finishing_a_character(event: Event, later: EventQuerySet) -> Iterator[Event]:
    for character_id in _finished_by(event):
        for later_event in later.about(character_id):
            rolled = any(roll["character_id"] == character_id for roll in made(later_event, Roll))
            if rolled or character_id in changed(later_event, Character, {"improvements", "fate"}):
                yield later_event


@in_the_way
def a_new_playbook_on_the_old_ones_improvements(event: Event, later: EventQuerySet) -> Iterator[Event]:
    for character_id in changed(event, Character, {"improvements"}):
        yield from changing(later, Character, character_id, {"past_playbooks"})


@in_the_way
def an_improvement_below_the_line_on_those_above(event: Event, later: EventQuerySet) -> Iterator[Event]:
    for character in Character.objects.filter(id__in=changed(event, Character, {"improvements"})):
        rules = rulebook.with_borrowed(character.table.edition)
        below = {box.key for box in rules.below_the_line}
        ticks_one_above = bool(_boxes_ticked(event, character) - below)
        has_one_to_spare = len(character.improvements.keys() - below) > rules.line
        if has_one_to_spare or not ticks_one_above:
            continue
        for later_event in later.of_kind(Improved).about(character.id):
            if _boxes_ticked(later_event, character) & below:
                yield later_event


def _boxes_ticked(event: Event, character: Character) -> set[str]:
    values = changed(event, Character, {"improvements"}).get(character.id, {})
    prefix = "improvements."
    return {path.removeprefix(prefix) for path, ticked in values.items() if path.startswith(prefix) and ticked}


@in_the_way
def later_picks_in_the_same_decision(event: Event, later: EventQuerySet) -> Iterator[Event]:
    """Or a pick could come back after another has taken its place."""
    for decision_id in changed(event, Decision, {"gains"}):
        yield from changing(later, Decision, decision_id, {"gains"})


@in_the_way
def a_trappings_picks_on_the_room_for_them(event: Event, later: EventQuerySet) -> Iterator[Event]:
    for trapping_id in changed(event, Trapping, {"extra"}):
        yield from changing(later, Trapping, trapping_id, {"picks"})


@in_the_way
def another_draft_of_the_same_kind(event: Event, later: EventQuerySet) -> Iterator[Event]:
    """A character has one of each kind at a time."""
    for draft in [*made(event, Draft), *deleted(event, Draft)]:
        if not draft["character_id"]:
            continue
        for later_event in later.about(draft["character_id"]):
            if any(other["kind"] == draft["kind"] for other in made(later_event, Draft)):
                yield later_event
