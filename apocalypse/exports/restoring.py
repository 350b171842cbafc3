"""A whole table, from a file. All of it is checked before any is written, and it is hidden until all has been."""

import hashlib
import math
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import IO

from django.db import transaction

from apocalypse.exports import clearing, envelope, validation
from apocalypse.exports.reading import check_rows, instances_in
from apocalypse.exports.sorts import SORTS
from apocalypse.exports.spool import Row, Spool
from apocalypse.exports.storing import HiddenTable
from apocalypse.server.taking_turns import short_write
from campaigns.commands.rates import TooOften
from campaigns.events.changes import Change, acting
from campaigns.events.kinds import read_payload
from campaigns.models import Seat, Table, Undo
from campaigns.seats.actions import MOST_SEATS
from campaigns.seats.events import SeatChanged
from campaigns.tables.starting import already_started, start_once
from campaigns.unread.marks import start_reading
from moves.rulebook import edition_keys
from moves.rules.errors import Refused
from moves.rules.schema import Move
from moves.rules.words import listed

# Beside the models' rows, an MC's download names the seats whose private notes it doesn't hold.
LEFT_OUT = "left_out"
# Each restore that waits its turn holds one of the server's threads, and play needs the rest.
MOST_RESTORES_AT_ONCE = 6
RETRY_SECONDS = 60

_restoring = threading.Lock()
_slots = threading.BoundedSemaphore(MOST_RESTORES_AT_ONCE)


def restore_table(file: IO[bytes], command: str = "", *, by_host: bool = False) -> Seat:
    """Returns the new table's MC. A repeat of the same command, with the same file, gives the same table.

    The host's file can be of any size, since a campaign's pictures and edits have no limit in all.
    """
    # The host may have no server running to finish clearing up after a failure.
    seconds_to_clear = math.inf if by_host else clearing.SECONDS_TO_WAIT
    with _one_at_a_time(), closing(Spool()) as rows:
        digest = _digest_of(file)
        seats = already_started(command, digest)
        if not seats:
            envelope.read(file, "table", into=rows, any_size=by_host)
            table, left_out = _check(rows)
            try:
                seats = _store(table, rows, left_out, command, digest)
            except BaseException:
                clearing.discard(table.id, seconds=seconds_to_clear)
                raise
            if seats[0].table_id != table.id:
                # Another process got there first.
                clearing.discard(table.id, seconds=seconds_to_clear)
    return next(seat for seat in seats if seat.is_mc)


@contextmanager
def _one_at_a_time() -> Iterator[None]:
    """So that the limits on one file's memory are those of the server."""
    if not _slots.acquire(blocking=False):
        raise TooOften("tables are being restored at once", RETRY_SECONDS)
    try:
        with _restoring:
            yield
    finally:
        _slots.release()


def _digest_of(file: IO[bytes]) -> str:
    file.seek(0)
    digest = hashlib.sha256()
    while piece := file.read(1024 * 1024):
        digest.update(piece)
    return digest.hexdigest()


def _check(rows: Spool) -> tuple[Table, list[str]]:
    """Writes nothing. Returns the unsaved table, and the names of those whose private notes the file lacks."""
    left_out = _take_names_left_out(rows)
    log = _LogCheck()
    check_rows(rows, SORTS, log.look_at)
    table = _checked_table(rows)
    if log.furthest > table.revision:
        raise Refused("The file is damaged: its log runs past the table’s “revision”.")
    with validation.or_damaged("its custom moves and playbooks"):
        rules = table.rules
    validation.check_custom_stats(rules)
    for character in instances_in(rows, "character"):
        validation.check_stats(character, rules)
    return table, left_out


def _store(table: Table, rows: Spool, left_out: list[str], command: str, digest: str) -> list[Seat]:
    hidden = HiddenTable(table)
    with validation.or_damaged("its rows"):
        hidden.store(rows)
        with short_write():
            start_reading(table.seats.all(), table.revision)
    mc = table.mc
    validation.draw_pages(table.id, mc, after_each=hidden.renew)

    @transaction.atomic
    def finish() -> list[Seat]:
        hidden.reveal()
        with validation.or_damaged("its rows"), acting(mc) as change:
            advice = "Every link is new. For each player, the MC presses ⋯ under Seats, then Reissue their link."
            change.log(SeatChanged(), mc.name, "restores the table from a file", detail=advice, undo=Undo.NOBODY)
            if left_out:
                _log_left_out(change, left_out)
        return [mc]

    return start_once(command, digest, finish)


def _take_names_left_out(rows: Spool) -> list[str]:
    names = {str(seat.get("id")): str(seat.get("name")) for seat in rows.read("seat")}
    seat_ids = dict.fromkeys(str(row.get("seat_id")) for row in rows.read(LEFT_OUT))
    if seat_ids.keys() - names.keys():
        raise Refused(f"In the file’s “{LEFT_OUT}”, a “seat_id” names no seat in it.")
    rows.drop(LEFT_OUT)
    return [names[seat_id] for seat_id in seat_ids]


def _log_left_out(change: Change, names: list[str]) -> None:
    change.log(
        SeatChanged(),
        "The file",
        f"didn’t hold the private notes of {listed(names)}",
        detail="Each can get their own from the original table, if it still exists, with Menu → Download your private "
        "notes, and paste them in here.",
        to=[change.seat.id],
        undo=Undo.NOBODY,
    )


def _checked_table(rows: Spool) -> Table:
    seats: list[Seat] = [seat for seat in instances_in(rows, "seat") if not seat.removed]
    mcs = [seat for seat in seats if seat.is_mc]
    if rows.count("table") != 1 or len(mcs) != 1:
        raise Refused(f"The file must hold one table and one MC, not {rows.count('table')} and {len(mcs)}.")
    table: Table = next(instances_in(rows, "table"))
    if table.edition not in edition_keys():
        raise Refused(f"The file’s edition, “{table.edition}”, is not one that this app plays.")
    if len(seats) > MOST_SEATS:
        raise Refused(f"A table holds up to {MOST_SEATS} seats, and the file has more.")
    return table


class _LogCheck:
    """Reads what the schema takes as any object: an event's data, and the move on a card or a letter."""

    def __init__(self) -> None:
        self.furthest = 0

    def look_at(self, sort: str, number: int, values: Row) -> None:
        if sort == "event":
            self.furthest = max(self.furthest, values["revision"], values.get("position", 0))
            kind = values.get("kind", "")
            try:
                read_payload(kind, values.get("data", {}))
            except ValueError:
                fault = f"“kind” ({kind}) is unknown, or its “data” doesn’t fit it"
                raise Refused(f"In the file’s event number {number}, {fault}.") from None
        elif sort in ("roll", "letter"):
            with validation.or_damaged("its rows"):
                Move.from_stored(values["wording"])
