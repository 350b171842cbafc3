"""An import gets ids of its own, so that it can sit beside its original and can never reach another table's rows."""

import json
import re
from collections.abc import Callable, Iterator
from typing import Any

from apocalypse.exports.sorts import SORTS
from apocalypse.exports.spool import Row, Spool
from campaigns.models import new_id
from moves.rules.errors import Refused

ID = re.compile(r"[a-z2-9]{12}")
# In JSON, something comes before every id. Matching that is much quicker than looking behind at each letter.
ID_IN_JSON = re.compile(r"([^a-z0-9])([a-z2-9]{12})(?![a-z0-9])")
IDS_IN_A_QUERY = 500
# Each is held in memory, with its new one.
MOST_IDS = 400_000
# Each is looked for among the rows of every other table.
MOST_OTHER_WORDS = 100_000
# A character is brought in one action, while others wait.
MOST_OTHER_WORDS_WITHOUT_A_LOG = 2000

_encode = json.JSONEncoder(ensure_ascii=False, check_circular=False, separators=(",", ":")).encode


def give_fresh_ids(rows: Spool) -> None:
    """Ids also sit in JSON values and keys, such as Hx and diffs, so they are swapped wherever they appear."""
    fresh = _for_own_ids(rows)
    other_words: set[str] = set()
    most = MOST_OTHER_WORDS if "event" in rows.sorts else MOST_OTHER_WORDS_WITHOUT_A_LOG

    def swap_or_note(word: str) -> str:
        if word in fresh:
            return fresh[word]
        other_words.add(word)
        if len(other_words) > most:
            raise Refused(f"The file names more than {most:,} ids that it has no rows for.")
        return word

    _swap_in_every_row(rows, swap_or_note)
    if replacements := {word: new_id() for word in _in_use(list(other_words))}:
        _swap_in_every_row(rows, lambda word: replacements.get(word, word))


def with_ids_swapped(values: dict[str, Any], fresh: dict[str, str]) -> dict[str, Any]:
    return _swapped(values, lambda word: fresh.get(word, word))


def _swapped(values: dict[str, Any], swap: Callable[[str], str]) -> dict[str, Any]:
    # Text, a mark, an id, text, a mark, an id, and so on.
    parts = ID_IN_JSON.split(_encode(values))
    parts[2::3] = map(swap, parts[2::3])
    swapped: dict[str, Any] = json.loads("".join(parts))
    return swapped


def _swap_in_every_row(rows: Spool, swap: Callable[[str], str]) -> None:
    for sort in rows.sorts:
        for row in rows.edit(sort):
            # Base64 can hold what looks like an id.
            pixels = {"webp": row.pop("webp", "")} if sort == "picture" else {}
            swapped = _swapped(row, swap)
            row.clear()
            row.update(swapped | pixels)


def _for_own_ids(rows: Spool) -> dict[str, str]:
    fresh: dict[str, str] = {}
    for old in _own_ids(rows):
        if old not in fresh:
            fresh[old] = new_id()
        if len(fresh) > MOST_IDS:
            raise Refused(f"The file has more than {MOST_IDS:,} ids, which is the most.")
    return fresh


def _own_ids(rows: Spool) -> Iterator[str]:
    sorts_with_ids = [sort for sort in rows.sorts if SORTS[sort].has_ids]
    for sort in sorts_with_ids:
        for row in rows.read(sort):
            yield id_of(row, sort)
            if sort == "event":
                yield from _ids_in_diffs(row)


def _ids_in_diffs(event: Row) -> list[str]:
    """Rows since deleted come back under these, if their deletion is undone."""
    diffs = event["diffs"] if isinstance(event.get("diffs"), list) else []
    ids = [diff.get("id") for diff in diffs if isinstance(diff, dict)]
    return [each for each in ids if isinstance(each, str) and ID.fullmatch(each)]


def id_of(row: Row, sort: str) -> str:
    row_id = row.get("id")
    if not (isinstance(row_id, str) and ID.fullmatch(row_id)):
        raise Refused(f"One of the file’s {sort} rows has no “id”, or one that this app didn’t give.")
    return row_id


def _in_use(words: list[str]) -> set[str]:
    managers = [sort.model._base_manager for sort in SORTS.values() if sort.has_ids]
    found: set[str] = set()
    for start in range(0, len(words), IDS_IN_A_QUERY):
        for manager in managers:
            found.update(manager.filter(pk__in=words[start : start + IDS_IN_A_QUERY]).values_list("pk", flat=True))
    return found
