"""Between a file's bytes and its rows: the format's name and version."""

import io
import json
import re
from base64 import b64encode
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing
from datetime import datetime
from typing import IO, Any, Literal

from apocalypse.exports import limits
from apocalypse.exports.json_stream import FOREIGN, ORDER, JsonStream
from apocalypse.exports.spool import Row, Spool
from apocalypse.exports.upgrades import VERSION, upgrade
from moves.rules.errors import Refused

FORMAT = "apocalypse-table"
HEADING = ("format", "version", "holds")
# In the outermost object, and in “rows”.
MOST_OUTER_KEYS = 100
LONGEST_OUTER_KEY = 1000
NESTED = (dict, list)

Holds = Literal["table", "character"]
# Each row's fields, by the sort of row, for a file that is small enough to be held whole.
Rows = dict[str, list[Row]]

LIMITS = {"table": limits.FOR_A_TABLE, "character": limits.FOR_A_CHARACTER}
MISSHAPEN = "The file’s “rows” must hold a list of objects for each sort of row."
ELSEWHERE = {
    "table": "That file holds a whole table, not a character. Restore it from the front page.",
    "character": "That file holds one character, not a table. Sit at a table, and bring it in there.",
}


def dump(holds: Holds, rows: Mapping[str, Iterable[Row]]) -> Iterator[bytes]:
    """One row to a line, which keeps a long campaign small and still lets two files be compared."""
    yield f'{{"format": "{FORMAT}", "version": {VERSION}, "holds": "{holds}", "rows": {{'.encode()
    between_sorts = "\n"
    for sort, listed in rows.items():
        has_rows = False
        for row in listed:
            lead = ",\n" if has_rows else f'{between_sorts}"{sort}": [\n'
            yield f"{lead}{_line(row)}".encode()
            has_rows = True
        if has_rows:
            yield b"\n]"
            between_sorts = ",\n"
    yield b"\n}}\n"


def as_ascii(data: bytes) -> bytes:
    """The same file with every other character escaped. In JSON, those can only be inside strings."""
    return re.sub(rb"[\x80-\xff]+", lambda run: json.dumps(run[0].decode())[1:-1].encode(), data)


def _line(row: dict[str, Any]) -> str:
    noted = dict(row)
    for name, value in row.items():
        if value and isinstance(value, NESTED):
            # In a diff, the two outer levels are only field names. Noting their order would swell the log by half.
            noted[name] = _with_order(value, skip=2 if name == "diffs" else 0)
    return _encode(noted)


def _with_order(value: Any, skip: int) -> Any:
    """Takes a list or an object. Most of what is in them is neither, and costs no call."""
    if isinstance(value, list):
        return [_with_order(each, skip) if isinstance(each, NESTED) else each for each in value]
    noted = dict(value)
    for name, inner in value.items():
        if inner and isinstance(inner, NESTED):
            noted[name] = _with_order(inner, skip - 1)
    if skip <= 0 and len(value) > 1:
        noted[ORDER] = list(value)
    return noted


def _as_text(value: object) -> str:
    if isinstance(value, bytes | memoryview):
        return b64encode(value).decode()
    if isinstance(value, datetime):
        return value.isoformat()
    raise TypeError(f"A file can’t hold a {type(value).__name__}.")


_encode = json.JSONEncoder(ensure_ascii=False, check_circular=False, separators=(",", ":"), default=_as_text).encode


def load(data: bytes, holds: Holds) -> Rows:
    with closing(Spool()) as rows:
        read(io.BytesIO(data), holds, into=rows)
        return {sort: list(rows.read(sort)) for sort in rows.sorts}


def check_size(size: int, holds: Holds) -> None:
    if size > LIMITS[holds].bytes:
        raise Refused(f"The file is over {LIMITS[holds].bytes // 1_000_000} MB, which is the most for a {holds}.")


def read(file: IO[bytes], holds: Holds, into: Spool, *, any_size: bool = False) -> None:
    """Leaves the rows in the current format. In a file whose keys have been sorted, the version comes after them."""
    size = 0 if any_size else file.seek(0, io.SEEK_END)
    file.seek(0)
    # A whole table that is brought as a character is told where to go, rather than that it is large.
    check_size(size, "table")
    stream = JsonStream(file)
    stream.next()
    heading: dict[str, Any] = {}
    has_rows = False
    for number, key in enumerate(stream.keys()):
        if number > MOST_OUTER_KEYS or len(key) > LONGEST_OUTER_KEY:
            raise Refused(FOREIGN)
        if key == "rows":
            # What is already known may be a better reason to refuse than anything in the rows.
            _check_heading({"format": FORMAT, "version": VERSION, "holds": holds} | heading, holds)
            check_size(size, holds)
            misshapen = MISSHAPEN if "format" in heading else FOREIGN
            _read_rows(stream, into, limits.Tally(LIMITS[holds]), misshapen)
            has_rows = True
        else:
            value = stream.whole_value(stream.next(), depth=0)
            if key in HEADING:
                heading[key] = value
    stream.finish()
    _check_heading(heading, holds)
    if not has_rows:
        raise Refused(MISSHAPEN)
    upgrade(into, heading["version"])


def _check_heading(heading: dict[str, Any], holds: Holds) -> None:
    if heading.get("format") != FORMAT:
        raise Refused(FOREIGN)
    version, held = heading.get("version"), heading.get("holds")
    if type(version) is not int or version < 1:
        raise Refused("The file’s “version” must be a whole number, from 1 up.")
    if version > VERSION:
        raise Refused(
            f"The file is in format {version}, and this app reads up to {VERSION}. Update the app to open it."
        )
    if held != holds:
        raise Refused(ELSEWHERE.get(str(held), "The file’s “holds” must be “table” or “character”."))


def _read_rows(stream: JsonStream, into: Spool, tally: limits.Tally, misshapen: str) -> None:
    def rows_of(sort: str) -> Iterator[Row]:
        for first in stream.items():
            if first[0] != "start_map":
                raise Refused(misshapen)
            row = stream.whole_value(first, depth=2)
            tally.count(sort, row, stream.values, stream.characters)
            yield row

    if stream.next()[0] != "start_map":
        raise Refused(misshapen)
    for number, sort in enumerate(stream.keys()):
        if number > MOST_OUTER_KEYS or len(sort) > LONGEST_OUTER_KEY:
            raise Refused(f"The file has rows of an unknown sort, “{sort[:40]}”.")
        if stream.next()[0] != "start_array":
            raise Refused(misshapen)
        into.add(sort, rows_of(sort))
