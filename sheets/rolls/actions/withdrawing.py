"""Takes one helper's or interferer's roll off a card that has changed since, and leaves the others to count."""

from campaigns.events.changes import Change
from campaigns.events.reversal import try_to_reverse
from campaigns.models import Undo
from moves.rules.schema import Move, effects
from moves.rules.words import possessive
from sheets.effects.records import diffs_of
from sheets.models import Character, Roll
from sheets.rolls.actions import rolling, settling
from sheets.rolls.actions.checks import doing_nothing
from sheets.rolls.events import CardChanged


def has_degrees(move: Move) -> bool:
    """Whether its results are worth different amounts, of which only the largest counts."""
    amends = [effect for effect in move.possible_effects if isinstance(effect, effects.Amend)]
    return len({effect.amount for effect in amends if effect.once}) > 1


def withdraw_step(change: Change, character: Character, step: Roll) -> None:
    name = step.move.name
    _take_off_cards_that_spent_it(change, step)
    _give_back_what_rolling_changed(change, character, step)
    change.update(step, amended_by=change.event_id)
    settling.cancel(change, step, doing_nothing(step.move, "This roll was taken back, and no longer counts."))
    text = f"takes back {possessive(character.title)} {name}"
    change.log(CardChanged(), change.seat.name, text, about=[character.id], cause=step.id, undo=Undo.MC)


def _take_off_cards_that_spent_it(change: Change, step: Roll) -> None:
    """Help that came before the dice waited as forward."""
    given = {diff["id"] for diff in diffs_of(step.applied)}
    if not given:
        return
    later = change.table.rolls.filter(character_id=step.target_id, position__gt=step.position, event__undone_by="")
    for card in later:
        others = [modifier for modifier in card.all_modifiers if modifier.ref not in given]
        if len(others) < len(card.modifiers):
            settling.amend(change, card, others)
            change.update(step, applied=[])


def _give_back_what_rolling_changed(change: Change, character: Character, step: Roll) -> None:
    """Its forward, and its XP unless that has changed since."""
    for modifier in step.all_modifiers:
        if modifier.source == "bonus" and modifier.on:
            rolling.give_back_forward(change, character, step, modifier.ref)
    if try_to_reverse(change, [diff for diff in step.event.diffs if diff["id"] == character.id]):
        change.update(step, earned=[])
