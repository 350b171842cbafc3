"""What rests on a character's arrival, and on an outsider being linked to them."""

from collections.abc import Iterator

from campaigns.events.undoing.dependents import in_the_way, taken_along
from campaigns.events.undoing.reading import changed, deleted, made
from campaigns.models import Event, EventQuerySet
from sheets.hx.events import MatchRuledOut, OutsiderLinked
from sheets.models import Character


def _arrived_in(event: Event) -> set[str]:
    """Those that it made, and those whose blank sheet it filled in at once, as typing one in does."""
    finished = {id for id, values in changed(event, Character, {"step"}).items() if not values["step"]}
    filled_in = changed(event, Character, {"name", "playbook_key", "stats"})
    return {character["id"] for character in made(event, Character)} | finished.intersection(filled_in)


@taken_along
def answers_about_someone_who_arrived(event: Event, later: EventQuerySet) -> Iterator[Event]:
    """So each outsider comes back, with their value and note, and doesn't leave with the character."""
    arrived = _arrived_in(event)
    if not arrived:
        return
    for answer in later.of_kind(OutsiderLinked, MatchRuledOut):
        match answer.payload:
            case OutsiderLinked(character_id=character_id, other_id=other_id) if arrived & {character_id, other_id}:
                yield answer
            case MatchRuledOut(character_id=character_id) if character_id in arrived:
                yield answer


@in_the_way
def deleting_someone_who_was_linked(event: Event, later: EventQuerySet) -> Iterator[Event]:
    """Or a redone link, or a sheet that comes back, would keep an outsider's row under someone who is gone."""
    linked_ids = [id for character in deleted(event, Character) for id in character.get("linked_names", ())]
    if event.is_a(OutsiderLinked):
        link = event.payload
        assert isinstance(link, OutsiderLinked)
        linked_ids.append(link.other_id)
    for linked_id in linked_ids:
        for later_event in later.about(linked_id):
            if any(character["id"] == linked_id for character in deleted(later_event, Character)):
                yield later_event


@in_the_way
def linking_to_someone_whose_deletion_was_undone(event: Event, later: EventQuerySet) -> Iterator[Event]:
    """Redoing the deletion wouldn't give that outsider back. Deleting them afresh does."""
    if gone := {character["id"] for character in deleted(event, Character)}:
        for later_event in later.of_kind(OutsiderLinked):
            if isinstance(link := later_event.payload, OutsiderLinked) and link.other_id in gone:
                yield later_event
