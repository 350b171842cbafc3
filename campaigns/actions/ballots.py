"""The group weighs in on two questions, and the MC has the last word."""

from collections import Counter
from collections.abc import Mapping

from campaigns import turnings
from campaigns.actions.text import edit_text
from campaigns.actions.unlocking import current, try_lock
from campaigns.changes import Change
from campaigns.diffs import whole_fields
from campaigns.models import Table, Turning, Undo
from moves.rules.errors import Refused
from moves.rules.schema.base import Entry
from moves.rules.words import counted

QUESTIONS = {"choice": "which gamechanger", "rule": "how it unlocks"}


def options(table: Table, question: str) -> Mapping[str, Entry]:
    return turnings.on_offer(table) if question == "choice" else table.rules.unlock_rules


def _option(table: Table, question: str, key: str) -> Entry:
    if key not in options(table, question):
        raise Refused("That isn’t one of the options.")
    return options(table, question)[key]


def _undecided(change: Change) -> Turning:
    turning = current(change)
    if turnings.standing(change.table).has_opened:
        raise Refused("This one has unlocked. Move on to the next gamechanger first.")
    return turning


def open_ballots(change: Change, questions: list[str], on: bool = True) -> None:
    turning = _undecided(change)
    change.update(turning, **whole_fields(turning, {f"ballots.{question}": on or None for question in questions}))
    if change.diffs:
        about = " and on ".join(QUESTIONS[question] for question in questions)
        change.log("turning", change.seat.name, f"{'opens' if on else 'closes'} the ballot on {about}", undo=Undo.MC)


def _open(change: Change, question: str) -> Turning:
    standing = turnings.standing(change.table)
    if question not in standing.open_ballots:
        raise Refused("That ballot isn’t open.")
    return standing.turning


def vote(change: Change, question: str, key: str) -> None:
    """With no key, the vote is withdrawn."""
    turning, name = _open(change, question), _option(change.table, question, key).name if key else "nothing"
    if change.update(turning, **whole_fields(turning, {f"votes.{question}-{change.seat.id}": key or None})):
        change.log("vote", change.seat.name, f"votes for {name}", quiet=True)


def comment(change: Change, question: str, text: str, was: str | None = None) -> None:
    edit_text(
        change,
        _open(change, question),
        f"comments.{question}-{change.seat.id}",
        text,
        was,
        what="a comment on the ballot",
    )


def _against_the_vote(change: Change, turning: Turning, question: str, key: str) -> str:
    seats = change.table.seats.filter(removed=False)
    tally = Counter(filter(None, (turning.votes.get(f"{question}-{seat.id}") for seat in seats)))
    if not tally:
        return "With no ballot"
    side = "With the vote" if tally[key] == max(tally.values()) else "Against the vote"
    return f"{side}: {tally[key]} of {counted(tally.total(), 'vote')}"


def decide(change: Change, question: str, key: str) -> None:
    turning, option = current(change), _option(change.table, question, key)
    # Keys stay through a change of rule, but what has opened for anyone stays open.
    _undecided(change)
    values = {"rule_key": key}
    if question == "choice":
        values = {"choice": key, "name": option.name, "outline": option.text, "then": getattr(option, "then", "")}
    change.update(turning, **values, **whole_fields(turning, {f"ballots.{question}": None}))
    if change.diffs:
        text = f"chooses the {'gamechanger' if question == 'choice' else 'unlock rule'}: {option.name}"
        change.log(
            "turning", change.seat.name, text, detail=_against_the_vote(change, turning, question, key), undo=Undo.MC
        )
        try_lock(change, newly_counted=True)


def polls(standing: turnings.Standing) -> list[dict[str, object]]:
    """Each open ballot in brief: its tally, and who has yet to vote."""
    turning = standing.turning
    briefs: list[dict[str, object]] = []
    for question in (question for question in QUESTIONS if question in standing.open_ballots):
        offered, seats = options(turning.table, question), [*standing.players.values(), turning.table.mc]
        votes = {seat: turning.votes.get(f"{question}-{seat.id}") for seat in seats}
        tally = Counter(offered[key].name for key in votes.values() if key in offered)
        waiting = [seat.name for seat, key in votes.items() if not key and not seat.is_mc]
        briefs.append({"title": QUESTIONS[question], "tally": tally.most_common(), "yet_to_vote": waiting})
    return briefs
