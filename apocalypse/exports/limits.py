"""How much a file may hold. Each row is counted as it is read, so a file that is far too much is refused early."""

from collections import Counter
from dataclasses import dataclass

from apocalypse.exports.ids import MOST_IDS, id_of
from apocalypse.exports.json_stream import MOST_BYTES
from apocalypse.exports.sorts import SORTS
from apocalypse.exports.spool import Row
from campaigns.house_rules.custom_content import MOST_ENTRIES
from campaigns.maps.actions import MOST_LABELS, MOST_STROKES
from campaigns.safety.actions import MOST_BOUNDARIES
from campaigns.world.actions import MOST_OF_A_SORT
from moves.rules.errors import Refused
from sheets.characters.actions import MOST_CHARACTERS
from sheets.gear.actions import MOST_OF_A_KIND
from sheets.lost_swords.actions import MOST_LOST_SWORDS
from sheets.ties.actions import MOST_TIES

# Undoing a deletion can take a table past one of its limits, and its file must still open.
LEEWAY = 2
AT_A_TABLE = {
    **dict.fromkeys(["threat", "front", "clock", "zone", "place", "handout"], MOST_OF_A_SORT),
    "tie": MOST_TIES,
    "lostsword": MOST_LOST_SWORDS,
    "boundary": MOST_BOUNDARIES,
}
# Each with the field that names its owner.
FOR_AN_OWNER = {
    "stroke": ("zone_id", MOST_STROKES),
    "maplabel": ("zone_id", MOST_LABELS),
    "item": ("character_id", MOST_OF_A_KIND),
    "trapping": ("character_id", MOST_OF_A_KIND),
}
# These grow with play, and a page reads only some of them.
LONG_SORTS = {"event", "recipient", "mention", "naming", "roll", "pick", "prompt", "stroke", "picture"}
# Those who have been removed keep their seats.
MOST_SEATS_EVER = 1000
# A row of a long sort counts towards what a page may have to hold if it is larger than this.
USUAL_VALUES = 5000
USUAL_CHARACTERS = 1_000_000


@dataclass(frozen=True)
class Limits:
    bytes: int
    # These three are of the rows that a page may have to hold all at once.
    rows: int
    values: int
    characters: int
    long_sorts: frozenset[str] = frozenset()


FOR_A_TABLE = Limits(
    bytes=MOST_BYTES, rows=100_000, values=1_500_000, characters=60_000_000, long_sorts=frozenset(LONG_SORTS)
)
# Far less, since it is read whole, and in one action.
FOR_A_CHARACTER = Limits(bytes=10_000_000, rows=1000, values=100_000, characters=5_000_000)


class Tally:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._by_sort: Counter[str] = Counter()
        self._by_owner: Counter[tuple[str, str]] = Counter()
        self._ids = self._rows = self._values = self._characters = 0

    def count(self, sort: str, row: Row, values: int, characters: int) -> None:
        """The row has yet to be upgraded or checked, so it may hold anything."""
        self._by_sort[sort] += 1
        if sort in SORTS and SORTS[sort].has_ids:
            id_of(row, sort)
            self._ids += 1
            _require(self._ids, MOST_IDS, "ids")
        elif not row:
            raise Refused(f"The file’s {sort[:40]} number {self._by_sort[sort]} is empty.")
        self._check_the_tables_limits(sort, row)

        is_large = values > USUAL_VALUES or (characters > USUAL_CHARACTERS and sort != "picture")
        if is_large or sort not in self._limits.long_sorts:
            self._rows += 1
            self._values += values
            self._characters += characters
            _require(self._rows, self._limits.rows, "rows of sheets and prep")
            _require(self._values, self._limits.values, "values in its sheets, prep and largest entries")
            _require(self._characters, self._limits.characters, "characters in its sheets, prep and largest entries")

    def _check_the_tables_limits(self, sort: str, row: Row) -> None:
        count = self._by_sort[sort]
        if sort == "seat":
            _require(count, MOST_SEATS_EVER, "seats, with those removed")
        if sort == "character":
            _require_with_leeway(count, MOST_CHARACTERS, "characters")
        if sort == "table" and isinstance(homebrew := row.get("homebrew"), dict):
            _require_with_leeway(len(homebrew), MOST_ENTRIES, "entries of custom content")
        if sort in AT_A_TABLE:
            _require_with_leeway(count, AT_A_TABLE[sort], f"{sort} rows")
        if sort in FOR_AN_OWNER:
            field, most = FOR_AN_OWNER[sort]
            owner = sort, str(row.get(field))[:12]
            self._by_owner[owner] += 1
            _require_with_leeway(self._by_owner[owner], most, f"{sort} rows for one {field.removesuffix('_id')}")


def _require(count: int, most: int, what: str) -> None:
    if count > most:
        raise Refused(f"The file has more than {most:,} {what}, which is the most.")


def _require_with_leeway(count: int, most: int, what: str) -> None:
    if count > most * LEEWAY:
        raise Refused(f"A table holds up to {most:,} {what}, and the file has far more.")
