"""A piece of prep as one row of a list on the MC's pages."""

from dataclasses import dataclass

from campaigns.addresses import url
from campaigns.markdown import plain_words
from campaigns.models import Clock, Prep
from moves.rules.harm import HOURS


@dataclass(frozen=True)
class RevealSwitch:
    title: str
    is_on: bool
    url: str


@dataclass(frozen=True)
class PrepRow:
    id: str
    table_id: str
    title: str
    summary: str
    picture_id: str
    dialog_url: str
    reveal: RevealSwitch


@dataclass(frozen=True)
class ClockRow(PrepRow):
    """Its summary is what happens next."""

    filled: int
    is_full: bool
    turn_url: str


def prep_url(name: str, row: Prep, *more: str) -> str:
    return url(name, row.table_id, row.sort, row.id, *more)


def present_reveal_switch(row: Prep) -> RevealSwitch:
    return RevealSwitch(title=row.title, is_on=row.revealed, url=prep_url("reveal", row))


def present_prep_row(row: Prep, summary: str | None = None) -> PrepRow:
    return PrepRow(
        id=row.id,
        table_id=row.table_id,
        title=row.title,
        summary=plain_words(row.description or row.notes) if summary is None else summary,
        picture_id=row.picture,
        dialog_url=prep_url("prep", row),
        reveal=present_reveal_switch(row),
    )


def present_clock_row(clock: Clock) -> ClockRow:
    summary = ""
    if clock.coming:
        hour, line = clock.coming
        summary = f"Next, at {hour}: {line}"
    return ClockRow(
        id=clock.id,
        table_id=clock.table_id,
        title=clock.title,
        summary=summary,
        picture_id=clock.picture,
        dialog_url=prep_url("prep", clock),
        reveal=present_reveal_switch(clock),
        filled=clock.filled,
        is_full=clock.filled == len(HOURS),
        turn_url=prep_url("prep-number", clock, "filled"),
    )
