"""One search: what matches, under which heading, and in what order."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from itertools import chain

from django.db import DatabaseError

from apocalypse.search import log_index, words
from apocalypse.search.findable import Findable, Group
from apocalypse.search.sources import log, maps, moves, notes, prep, sheets, ties
from apocalypse.server.failed_writes import is_failed_write
from campaigns import visibility
from campaigns.models import Seat
from sheets.models import Character


@dataclass(frozen=True)
class LogMatches:
    found: list[Findable]
    # The position to go on from, if there are earlier ones.
    continues_before: int | None
    # The latest entries couldn't be indexed, since the disk takes no writes.
    is_behind: bool


def find_things(
    seat: Seat, everyone: Iterable[Character], prefixes: Collection[str], character: Character | None
) -> dict[Group, list[Findable]]:
    """All but the log. In each group, those that match by their titles come first.

    `everyone` should have their sheets' rows prefetched, as a snapshot's characters do.
    """
    found: dict[str, Findable] = {}
    for thing in chain(moves.findables(seat.table, character, prefixes), _everything_visible(seat, everyone)):
        if thing.id not in found and words.has_all(prefixes, thing.text):
            found[thing.id] = thing
    groups: dict[Group, list[Findable]] = {}
    for thing in sorted(found.values(), key=lambda thing: not words.has_all(prefixes, thing.title)):
        groups.setdefault(thing.group, []).append(thing)
    return groups


def _everything_visible(seat: Seat, everyone: Iterable[Character]) -> Iterator[Findable]:
    """Read afresh each time. None of it grows as the log does, and there is no index of secrets to go stale."""
    characters = [each for each in everyone if visibility.sees(seat, each)]
    yield from sheets.findables(seat, {each.id: each for each in characters})
    yield from prep.findables(seat)
    yield from maps.findables(seat)
    yield from ties.findables(seat, characters)
    yield from notes.findables(seat)


def find_in_the_log(
    seat: Seat, everyone: Iterable[Character], prefixes: Collection[str], most: int, before: int | None = None
) -> LogMatches:
    is_behind = False
    try:
        log_index.catch_up(seat.table)
    except DatabaseError as error:
        if not is_failed_write(error):
            raise
        is_behind = True
    # One more than was asked for tells whether there are earlier ones.
    by_position = log.matches(seat, everyone, prefixes, most + 1, before)
    shown = list(by_position)[:most]
    continues_before = shown[-1] if len(by_position) > most else None
    return LogMatches([by_position[position] for position in shown], continues_before, is_behind)
