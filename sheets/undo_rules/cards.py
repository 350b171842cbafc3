from collections.abc import Iterator

from django.db.models import QuerySet

from campaigns.models import Event
from campaigns.undoing.dependents import in_the_way, taken_along
from campaigns.undoing.reading import changed, changing, deleted, made
from sheets.models import Character, Pick, Prompt, Roll

# What a card's result, picks and harm are worked out from.
RESULT_FIELDS = {"declared", "dice", "modifiers", "band", "granted", "allowed", "wielded", "target_name"}


def _cards_shaped_by(event: Event) -> set[str]:
    picks = [*made(event, Pick), *deleted(event, Pick)]
    rolled = {roll["id"] for roll in made(event, Roll)}
    return rolled | set(changed(event, Roll, RESULT_FIELDS)) | {pick["roll_id"] for pick in picks}


@taken_along
def harm_dealt_from_a_card(event: Event, later: QuerySet[Event]) -> Iterator[Event]:
    for card_id in _cards_shaped_by(event):
        yield from changing(later, Roll, card_id, {"harm_dealt", "harm_returned"})
        # Dealing it again leaves the card as it was.
        yield from later.filter(data__dealt_from=card_id)


@in_the_way
def later_changes_to_the_same_card(event: Event, later: QuerySet[Event]) -> Iterator[Event]:
    """Each was worked out from the card as it then stood."""
    for card_id in _cards_shaped_by(event):
        yield from (step for step in later.filter(about__contains=card_id) if card_id in _cards_shaped_by(step))


@taken_along
def the_harm_move_on_its_wound(event: Event, later: QuerySet[Event]) -> Iterator[Event]:
    for character_id, values in changed(event, Character, {"wound"}).items():
        if values.get("wound.suffered") or values.get("wound.was") is not None:
            about_them = later.filter(about__contains=character_id, kind__in=["prompt", "roll"])
            yield from (step for step in about_them if character_id in _making_the_harm_move(step))


def _making_the_harm_move(event: Event) -> set[str]:
    """The characters whom the event asked for the harm move, or who made it."""
    moves = event.table.rules.moves
    harm_moves = {key for key, move in moves.items() if move.stat == "harm"}
    asked = {prompt["character_id"] for prompt in made(event, Prompt) if prompt["move"] in harm_moves}
    rolled = {roll["character_id"] for roll in made(event, Roll) if roll["stat"] == "harm"}
    return asked | rolled
