"""Each player who holds things up, with the longest wait first."""

from dataclasses import dataclass
from datetime import datetime
from itertools import chain

from django.urls import reverse

from apocalypse.screens.awaited.holdups import Holdup, holdups_of
from apocalypse.screens.awaited.questions import OpenQuestion, present_question
from apocalypse.screens.contexts import SeatContext
from apocalypse.screens.waiting.prompts import is_switched_off
from campaigns.models import Seat, Table
from sheets.prompts.order import due


@dataclass(frozen=True, order=True)
class Wait:
    # In the table's own time zone. The browser turns it into a duration.
    since: datetime
    text: str


@dataclass(frozen=True)
class AwaitedPlayer:
    id: str
    name: str
    is_connected: bool
    since: datetime
    questions: list[OpenQuestion]
    # Then a question says which of them it is for.
    has_several_characters: bool
    # What only they can do, with the longest wait first.
    waits: list[Wait]


@dataclass(frozen=True)
class Awaited:
    players: list[AwaitedPlayer]
    # The MC's own, and those of characters that have no player.
    mcs_questions: list[OpenQuestion]
    # Empty unless a session's questions are open.
    skip_all_url: str


def present_awaited(context: SeatContext) -> Awaited | None:
    if context.table.closed or not context.is_mc:
        return None
    players = _players(context)
    mcs_questions = _questions_left_over(context, players)
    if not players and not mcs_questions:
        return None
    may_skip_all = any(prompt.phase for prompt in context.snapshot.open_prompts)
    skip_all_url = reverse("skip-the-rest", args=[context.table.id]) if may_skip_all else ""
    return Awaited(players, mcs_questions, skip_all_url)


def _players(context: SeatContext) -> list[AwaitedPlayer]:
    snapshot = context.snapshot
    holdups = {
        seat: holdups_of(seat, context.viewer, context.page) for seat in snapshot.seats.values() if not seat.is_mc
    }
    every_holdup = chain.from_iterable(holdups.values())
    times = snapshot.wait_starts.times_of(row_id for holdup in every_holdup for row_id in holdup.after)
    players = [_player(context, seat, found, times) for seat, found in holdups.items() if found]
    return sorted(players, key=lambda player: player.since)


def _player(context: SeatContext, seat: Seat, holdups: list[Holdup], times: dict[str, datetime]) -> AwaitedPlayer:
    snapshot = context.snapshot
    living = [each for each in snapshot.characters.values() if each.seat_id == seat.id and not each.fate]
    return AwaitedPlayer(
        id=seat.id,
        name=seat.name,
        is_connected=seat.id in snapshot.connected,
        since=min(_wait(context.table, holdup, times).since for holdup in holdups),
        questions=[present_question(snapshot, holdup.prompt) for holdup in holdups if holdup.prompt],
        has_several_characters=len(living) > 1,
        waits=sorted(_wait(context.table, holdup, times) for holdup in holdups if not holdup.prompt),
    )


def _questions_left_over(context: SeatContext, players: list[AwaitedPlayer]) -> list[OpenQuestion]:
    listed_ids = {question.id for player in players for question in player.questions}
    return [
        present_question(context.snapshot, prompt)
        for prompt in due(context.snapshot.open_prompts)
        if prompt.id not in listed_ids and not is_switched_off(context.page, prompt)
    ]


def _wait(table: Table, holdup: Holdup, times: dict[str, datetime]) -> Wait:
    known = [at for at in (holdup.at, *map(times.get, holdup.after)) if at]
    # A table's file may have come without its log.
    return Wait(table.local_time(max(known, default=table.started)), holdup.text)
