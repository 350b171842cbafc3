"""The group votes on two questions, and the MC has the last word."""

from collections import Counter
from collections.abc import Mapping

from campaigns import visibility
from campaigns.events.changes import Change
from campaigns.gamechangers.events import GamechangerChanged, Voted
from campaigns.gamechangers.status import UnlockStatus, unlock_status
from campaigns.gamechangers.unlocking import current_gamechanger, require_gamechangers, try_lock
from campaigns.models import CustomGamechanger, Gamechanger, Question, Table, Undo
from campaigns.models.json_types import KeySet
from campaigns.saving.text import edit_text
from moves.rules.errors import Refused
from moves.rules.schema.base import Entry
from moves.rules.schema.gamechangers import GamechangerOutline
from moves.rules.words import counted


def options(table: Table, question: Question) -> Mapping[str, Entry]:
    if question == Question.RULE:
        return table.rules.unlock_rules
    # The edition's gamechangers, and those of the MC's own that they have revealed.
    custom = {
        each.id: GamechangerOutline(key=each.id, name=each.title, text=each.description, procedure="own")
        for each in visibility.revealed(table, CustomGamechanger.sort)
    }
    return table.rules.gamechangers | custom


def count_votes(status: UnlockStatus, question: Question) -> Counter[str]:
    """By the option's key. Options that tie are in the order of their first voters: the players, and then the MC."""
    votes = status.votes_on(question)
    voters = sorted(votes, key=lambda seat: seat.is_mc)
    return Counter(votes[seat] for seat in voters)


def open_ballots(change: Change, questions: list[Question], on: bool = True) -> None:
    gamechanger = current_gamechanger(change)
    _refuse_once_opened(change.table)
    if on:
        ballots = gamechanger.ballots | {question.value: True for question in questions}
    else:
        ballots = _without(gamechanger.ballots, questions)
    if change.update(gamechanger, ballots=ballots):
        verb = "opens" if on else "closes"
        subjects = " and on ".join(question.label for question in questions)
        change.log(GamechangerChanged(), change.seat.name, f"{verb} the ballot on {subjects}", undo=Undo.MC)


def vote(change: Change, question: Question, option_key: str) -> None:
    """With no option, the vote is withdrawn."""
    require_gamechangers(change.table)
    gamechanger = _being_voted_on(change, question)
    name = _option(change.table, question, option_key).name if option_key else "nothing"
    own_vote, _ = gamechanger.votes.get_or_create(seat=change.seat, question=question)
    if change.update(own_vote, option_key=option_key):
        change.log(Voted(), change.seat.name, f"votes for {name}", quiet=True)


def comment(change: Change, question: Question, text: str, was: str | None = None) -> None:
    gamechanger = _being_voted_on(change, question)
    own_comment, _ = gamechanger.comments.get_or_create(seat=change.seat, question=question)
    edit_text(change, own_comment, "text", text, was, what="a comment on the ballot")


def decide(change: Change, question: Question, option_key: str) -> None:
    """Keys stay in the lock through a change of mind."""
    gamechanger = current_gamechanger(change)
    option = _option(change.table, question, option_key)
    _refuse_once_opened(change.table)
    if isinstance(option, GamechangerOutline):
        text = f"chooses the gamechanger: {option.name}"
        decision = {"choice": option_key, "name": option.name, "outline": option.text, "procedure": option.procedure}
    else:
        text = f"chooses the unlock rule: {option.name}"
        decision = {"rule_key": option_key}
    if change.update(gamechanger, **decision, ballots=_without(gamechanger.ballots, [question])):
        detail = _compared_with_the_vote(change.table, question, option_key)
        change.log(GamechangerChanged(), change.seat.name, text, detail=detail, undo=Undo.MC)
        try_lock(change, newly_counted=True)


def _compared_with_the_vote(table: Table, question: Question, option_key: str) -> str:
    tally = count_votes(unlock_status(table), question)
    if not tally:
        return "With no ballot"
    side = "With the vote" if tally[option_key] == max(tally.values()) else "Against the vote"
    return f"{side}: {tally[option_key]} of {counted(tally.total(), 'vote')}"


def _without(ballots: KeySet, questions: list[Question]) -> KeySet:
    return {question: True for question in ballots if question not in questions}


def _option(table: Table, question: Question, option_key: str) -> Entry:
    option = options(table, question).get(option_key)
    if option is None:
        raise Refused("That isn’t one of the options.")
    return option


def _refuse_once_opened(table: Table) -> None:
    if unlock_status(table).has_opened:
        raise Refused("This one has unlocked. Move on to the next gamechanger first.")


def _being_voted_on(change: Change, question: Question) -> Gamechanger:
    status = unlock_status(change.table)
    if question not in status.open_ballots:
        raise Refused("That ballot isn’t open.")
    return status.gamechanger
