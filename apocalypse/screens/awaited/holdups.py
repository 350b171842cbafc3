"""Which of the things waiting for a player hold up other people.

Nothing here reads what a player has set aside, so doing that changes nothing on the MC's screen.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

from apocalypse.screens.page import Page
from apocalypse.screens.waiting import cards, characters, prompts
from campaigns import visibility
from campaigns.events.undoing.reading import changed
from campaigns.gamechangers.events import Unlocked
from campaigns.models import Event, Gamechanger, Participant, Question, Seat
from campaigns.sessions.queries import latest_turn_of
from sheets.models import Prompt
from sheets.prompts.order import due
from sheets.prompts.presenters import title


@dataclass(frozen=True)
class Holdup:
    """The wait began at the latest of `at`, and the times of the events or rows whose ids are in `after`."""

    text: str
    at: datetime | None = None
    after: tuple[str, ...] = ()
    # Set if the MC can answer it for them.
    prompt: Prompt | None = None


def holdups_of(player: Seat, mc: Seat, mcs_page: Page) -> list[Holdup]:
    """Only those that the MC may know of."""
    page = Page(mcs_page.snapshot, mcs_page.screen, player)
    return [
        *_cards(page, mc),
        *_prompts(page),
        *_choices_at_midnight(page),
        *_letters(page, player, mc),
        *_mentions(page, player, mc),
        *_ballots(page, player),
        *_epilogues(page, player),
        *_first_character(page),
    ]


def _cards(page: Page, mc: Seat) -> Iterator[Holdup]:
    rolls = {roll.id: roll for roll in page.snapshot.recent_rolls if visibility.sees(mc, roll.event)}
    for action in (*cards.attacks(page), *cards.picks_and_declarations(page), *cards.rounds_of_a_fight(page)):
        roll = rolls.get(action.about)
        # Anyone may object to a declared move, but only its roller has to act.
        if roll is None or (roll.declared and roll.character_id not in page.viewers_row_ids):
            continue
        text = f"Take the harm from {roll.event.who}" if action.kind == "attack" else action.text
        # The card may have lain with someone else until their pick, or until its harm was dealt.
        steps = [pick.id for pick in roll.picks.all() if not pick.foregone]
        if roll.amended_by:
            steps.append(roll.amended_by)
        harm_landed = page.snapshot.wait_starts.harm_landed(roll) if action.kind == "round" else None
        yield Holdup(text, at=harm_landed or roll.event.at, after=tuple(steps))


def _prompts(page: Page) -> Iterator[Holdup]:
    snapshot = page.snapshot
    for prompt in due(snapshot.open_prompts):
        if prompt.answerer_id not in page.viewers_row_ids or prompts.is_switched_off(page, prompt):
            continue
        turn_came = snapshot.wait_starts.turn_came(prompt, snapshot.open_prompts)
        text = title(prompt, snapshot.characters[prompt.character_id])
        yield Holdup(text, at=turn_came, after=(prompt.id,), prompt=prompt)


def _choices_at_midnight(page: Page) -> Iterator[Holdup]:
    """A sheet's other decisions can wait, but nobody knows whether this character lives until it is made."""
    for character, decision in characters.open_at_midnight(page):
        yield Holdup(f"Choose {character.title}’s fate, at 12:00", after=(decision.id,))


def _letters(page: Page, player: Seat, mc: Seat) -> Iterator[Holdup]:
    for letter in page.snapshot.letters:
        if letter.recipient_id == player.id and visibility.sees(mc, letter):
            yield Holdup("Play a love letter", after=(letter.id,))


def _mentions(page: Page, player: Seat, mc: Seat) -> Iterator[Holdup]:
    """One reply answers them all, so only the first is listed. Like cards, they lapse as a session starts or ends."""
    snapshot = page.snapshot
    since = latest_turn_of(snapshot.session)
    for call in snapshot.calls.unanswered.known_to(mc, list(snapshot.seats), since):
        is_theirs = call.seat_id == player.id and call.character_id in page.viewers_row_ids
        if is_theirs and visibility.sees(player, call.entry):
            yield Holdup(f"Answer a mention by {call.entry.who}", at=call.at)
            return


def _ballots(page: Page, player: Seat) -> Iterator[Holdup]:
    """Says that a vote is missing, and nothing of any that was cast."""
    if not page.snapshot.table.rules.gamechangers:
        return
    status = page.snapshot.unlock_status
    for question in status.open_ballots:
        if player in status.yet_to_vote_on(question):
            steps = page.snapshot.wait_starts.gamechanger_steps(status.gamechanger)
            openings = [step.at for step in steps if _changes_ballot(step, question)]
            yield Holdup(f"Vote on {question.label}", at=max(openings, default=None), after=(player.id,))


def _changes_ballot(step: Event, question: Question) -> bool:
    changes = changed(step, Gamechanger, {"ballots"}).values()
    return any(f"ballots.{question.value}" in values for values in changes)


def _epilogues(page: Page, player: Seat) -> Iterator[Holdup]:
    if not page.snapshot.table.rules.gamechangers:
        return
    status = page.snapshot.unlock_status
    gamechanger = status.gamechanger
    if gamechanger.awaited_procedure == "epilogues" and status.narrator == player:
        steps = page.snapshot.wait_starts.gamechanger_steps(gamechanger)
        turns = [step.at for step in steps if step.is_a(Unlocked) or changed(step, Participant, {"has_told_epilogues"})]
        yield Holdup("Tell their epilogues", at=max(turns, default=None), after=(player.id,))


def _first_character(page: Page) -> Iterator[Holdup]:
    """Someone who has a character in play can make another at leisure."""
    living = [character for character in page.mine if not character.fate]
    if living and all(character.step for character in living):
        yield Holdup(f"Finish making {living[0].title}", after=(living[0].creation_began or living[0].id,))
