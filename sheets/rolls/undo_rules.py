"""What rests on a move's card, and on what it gave."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from campaigns.events.changes import Change
from campaigns.events.diffs import Values, whole_fields
from campaigns.events.undoing.amending import in_place_of_an_undo
from campaigns.events.undoing.dependents import in_the_way, taken_along
from campaigns.events.undoing.reading import changed, changing, deleted, diffs_of, made
from campaigns.models import Clock, Event, EventQuerySet
from sheets.bonuses import ongoing
from sheets.harm.harm_moves import amount_in
from sheets.models import Bonus, Character, Pick, Prompt, Roll
from sheets.prompts.events import PromptChanged
from sheets.rolls import limits
from sheets.rolls.actions import withdrawing
from sheets.rolls.events import CardChanged, MoveMade, OptionPicked

# What a card's result, picks and harm are worked out from.
RESULT_FIELDS = {
    "wording",
    "declared",
    "dice",
    "modifiers",
    "band",
    "granted",
    "allowed",
    "wielded",
    "vehicles",
    "target_name",
}


def _cards_shaped_by(event: Event) -> set[str]:
    picks = [*made(event, Pick), *deleted(event, Pick)]
    rolled = {roll["id"] for roll in made(event, Roll)}
    return rolled | set(changed(event, Roll, RESULT_FIELDS)) | {pick["roll_id"] for pick in picks}


@taken_along
def harm_dealt_from_a_card(event: Event, later: EventQuerySet) -> Iterator[Event]:
    for card_id in _cards_shaped_by(event):
        yield from changing(later, Roll, card_id, {"harm_dealt", "harm_returned"})
        # Dealing it again leaves the card as it was.
        yield from later.filter(worked_out_from=card_id)


@in_the_way
def later_changes_to_the_same_card(event: Event, later: EventQuerySet) -> Iterator[Event]:
    """Each was worked out from the card as it then stood."""
    for card_id in _cards_shaped_by(event):
        for later_event in later.about(card_id):
            if card_id in _cards_shaped_by(later_event):
                yield later_event


@in_the_way
def a_roll_that_spent_its_help(event: Event, later: EventQuerySet) -> Iterator[Event]:
    for bonus in made(event, Bonus):
        if bonus.get("once"):
            for later_event in later.about(bonus["id"]):
                if any(spent["id"] == bonus["id"] for spent in deleted(later_event, Bonus)):
                    yield later_event


@in_place_of_an_undo
def one_helper_among_several(event: Event) -> Callable[[Change], None] | None:
    """Only the best of them counts, so the card can be worked out again without any one."""
    step = Roll.objects.filter(id=event.id).first() if event.is_a(MoveMade) else None
    if step is None or not withdrawing.has_degrees(step.move) or step.character is None:
        return None
    return partial(withdrawing.withdraw_step, character=step.character, step=step)


@in_the_way
def later_cards_of_the_same_fight(event: Event, later: EventQuerySet) -> Iterator[Event]:
    """The opponent's own roll rests on the card that it answers, and a next round on what was said in the last."""
    rolled = {roll["id"] for roll in made(event, Roll)}
    for card_id in _cards_shaped_by(event):
        for later_event in changing(later, Roll, card_id, {"exchange"}):
            keys = changed(later_event, Roll, {"exchange"})[card_id]
            if "exchange.has_next_round" in keys or (card_id in rolled and "exchange.paired_with" in keys):
                yield later_event


def _cards_settled_by(event: Event) -> set[str]:
    return {roll["id"] for roll in made(event, Roll)} | set(changed(event, Roll, {"wording", "band", "target_name"}))


def _as_the_event_made_it(roll: Roll, event: Event) -> Roll:
    """If the event turned a bare roll into a move. Once that is undone, the card is bare again, or another move."""
    before = [diff["before"] or {} for diff in diffs_of(event, Roll) if diff["id"] == roll.id]
    if not any(values.get("wording.kind") == "stat" for values in before):
        return roll
    as_rolled = made(roll.event, Roll)[0]
    values = changed(event, Roll, {"wording"})[roll.id]
    return Roll(**as_rolled | whole_fields(Roll(**as_rolled), values))


@in_the_way
def later_cards_under_the_same_limit(event: Event, later: EventQuerySet) -> Iterator[Event]:
    """Each was allowed, and paid or not, by how the others then stood."""
    for stored in Roll.objects.filter(id__in=_cards_settled_by(event)):
        roll = _as_the_event_made_it(stored, event)
        move = event.table.rules.moves.get(roll.move.key, roll.move)
        for other in limits.cards_sharing_a_limit(roll, move):
            for later_event in later.about(other.id):
                if other.id in _cards_settled_by(later_event):
                    yield later_event


@in_the_way
def the_same_ongoing_given_again(event: Event, later: EventQuerySet) -> Iterator[Event]:
    """It would have taken the place of the first, so a redo mustn't leave both."""
    for bonus in made(event, Bonus):
        if bonus["ongoing"] and bonus["move"] and (bonus["label"] or bonus.get("subject")):
            for later_event in later.of_kind(MoveMade, CardChanged, OptionPicked).about(bonus["character_id"]):
                if any(_is_renewal(bonus, other) for other in made(later_event, Bonus)):
                    yield later_event


def _is_renewal(bonus: Values, other: Values) -> bool:
    is_alike = all(bonus[field] == other[field] for field in ("character_id", "ongoing", "label"))
    return is_alike and ongoing.is_same_subject(bonus.get("subject", ""), other.get("subject", ""))


@in_the_way
def the_same_countdown_started_again(event: Event, later: EventQuerySet) -> Iterator[Event]:
    """Moves know one countdown by each name, so bringing this one back mustn't leave two."""
    if names := _names_for_moves([*made(event, Clock), *deleted(event, Clock)]):
        for later_event in later.iterator():
            if names & _names_for_moves(made(later_event, Clock)):
                yield later_event


def _names_for_moves(clocks: Iterable[Values]) -> set[str]:
    return {clock["known_as"] for clock in clocks if clock.get("known_as")}


@taken_along
def the_harm_move_on_its_wound(event: Event, later: EventQuerySet) -> Iterator[Event]:
    for character_id, values in changed(event, Character, {"wound"}).items():
        if values.get("wound.suffered") or values.get("wound.was") is not None:
            about_them = later.of_kind(PromptChanged, MoveMade).about(character_id)
            moves = event.table.rules.moves
            harm_moves = {key for key, move in moves.items() if move.stat == "harm" and move.follows == "harm"}
            for later_event in about_them:
                if character_id in _making_the_harm_move(later_event, harm_moves):
                    yield later_event


@taken_along
def the_answer_to_an_offered_harm_move(event: Event, later: EventQuerySet) -> Iterator[Event]:
    for prompt in made(event, Prompt):
        if amount_in(Prompt(**prompt)) is not None:
            yield from changing(later.of_kind(PromptChanged, MoveMade), Prompt, prompt["id"], {"done"})


def _making_the_harm_move(event: Event, harm_moves: set[str]) -> set[str]:
    """The characters whom the event asked for the harm move, or who made it."""
    asked = {prompt["character_id"] for prompt in made(event, Prompt) if prompt["move"] in harm_moves}
    rolled = {roll["character_id"] for roll in made(event, Roll) if _is_for_plain_harm(roll)}
    return asked | rolled


def _is_for_plain_harm(roll: Values) -> bool:
    return roll["stat"] == "harm" and "follows" not in roll["wording"]
