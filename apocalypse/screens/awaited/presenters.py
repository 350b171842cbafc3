"""Each player who holds things up, with the longest wait first."""

from dataclasses import dataclass
from datetime import datetime
from itertools import chain

from apocalypse.screens.awaited.holdups import Holdup, holdups_of
from apocalypse.screens.contexts import SeatContext
from campaigns.models import Table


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
    longest: Wait
    others: list[Wait]


def present_awaited(context: SeatContext) -> list[AwaitedPlayer]:
    snapshot = context.snapshot
    if context.table.closed or not context.is_mc:
        return []
    holdups = {
        seat: holdups_of(seat, context.viewer, context.page) for seat in snapshot.seats.values() if not seat.is_mc
    }
    every_holdup = chain.from_iterable(holdups.values())
    times = snapshot.wait_starts.times_of(row_id for holdup in every_holdup for row_id in holdup.after)
    players = []
    for seat, found in holdups.items():
        if waits := sorted(_wait(context.table, holdup, times) for holdup in found):
            players.append(AwaitedPlayer(seat.id, seat.name, seat.id in snapshot.connected, waits[0], waits[1:]))
    return sorted(players, key=lambda player: player.longest.since)


def _wait(table: Table, holdup: Holdup, times: dict[str, datetime]) -> Wait:
    known = [at for at in (holdup.at, *map(times.get, holdup.after)) if at]
    # A table's file may have come without its log.
    return Wait(table.local_time(max(known, default=table.started)), holdup.text)
