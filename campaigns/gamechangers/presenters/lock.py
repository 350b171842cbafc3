"""The gamechanger in brief, beside every screen."""

from collections import Counter
from dataclasses import dataclass

from campaigns.gamechangers import ballots
from campaigns.gamechangers.presenters.ballots import turnout
from campaigns.gamechangers.presenters.keys import KeyRow, present_keys_so_far
from campaigns.gamechangers.status import UnlockStatus
from campaigns.gamechangers.wording import outcome_or_description, title_of
from campaigns.models import Question

# More than any table has players.
OPEN_FOR_EVERYONE = 99


@dataclass(frozen=True)
class BallotInBrief:
    title: str
    # Each option's name and its votes, most first.
    tally: list[tuple[str, int]]
    turnout: str


@dataclass(frozen=True)
class Announcement:
    """The page shows it over everything else each time `count` goes up."""

    count: int
    summary: str
    title: str
    text: str


@dataclass(frozen=True)
class LockPanel:
    table_id: str
    # False while borrowed gamechangers are off.
    is_in_play: bool
    is_hidden: bool
    # Empty where the gamechangers are the edition's own.
    borrowed: str
    # The panel flashes when this changes.
    flash: str
    is_open: bool
    title: str
    rule_name: str
    key_row: KeyRow | None
    summary: str
    ballots: list[BallotInBrief]
    announcement: Announcement | None


def present_lock_panel(status: UnlockStatus) -> LockPanel:
    gamechanger = status.gamechanger
    rules = gamechanger.table.rules
    return LockPanel(
        table_id=gamechanger.table_id,
        is_in_play=bool(rules.gamechangers),
        is_hidden=not (rules.gamechangers and (status.open_ballots or status.is_under_way)),
        borrowed=rules.loan.label if rules.loan else "",
        flash=f"{len(status.key_seat_ids)}{gamechanger.unlocked}",
        is_open=status.has_opened,
        title=title_of(gamechanger) or "Not yet chosen",
        rule_name=gamechanger.rule.name if gamechanger.rule else "",
        key_row=present_keys_so_far(status),
        summary=_summary(status),
        ballots=[_ballot_in_brief(status, question) for question in status.open_ballots],
        announcement=_announcement(status) if status.has_opened else None,
    )


def _summary(status: UnlockStatus) -> str:
    if status.key_holders and not status.gamechanger.unlocked:
        names = "; ".join(seat.name for seat in status.key_holders)
        return f"In the lock: {names}. {status.summary}."
    return f"{status.summary}."


def _ballot_in_brief(status: UnlockStatus, question: Question) -> BallotInBrief:
    options = ballots.options(status.gamechanger.table, question)
    by_name: Counter[str] = Counter()
    for option_key, votes in ballots.count_votes(status, question).items():
        if option_key in options:
            by_name[options[option_key].name] += votes
    return BallotInBrief(title=question.label, tally=by_name.most_common(), turnout=turnout(status, question))


def _announcement(status: UnlockStatus) -> Announcement:
    gamechanger = status.gamechanger
    return Announcement(
        count=OPEN_FOR_EVERYONE if gamechanger.unlocked else len(status.key_holders),
        summary=status.summary,
        title=title_of(gamechanger),
        text=outcome_or_description(gamechanger),
    )
