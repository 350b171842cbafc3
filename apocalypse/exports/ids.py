"""An import gets ids of its own, so that it can sit beside its original and can never reach another table's rows."""

import json
import re
from collections.abc import Container
from typing import Any

from apocalypse.exports.sorts import SORTS
from apocalypse.exports.spool import Row, Spool
from apocalypse.server.taking_turns import giving_way
from campaigns.models import new_id
from moves.rules.errors import Refused

ID = re.compile(r"(?<![a-z0-9])[a-z2-9]{12}(?![a-z0-9])")
IDS_IN_A_QUERY = 500
# Each is held in memory, with its new one.
MOST_IDS = 400_000
# Each is looked for among the rows of every other table.
MOST_OTHER_WORDS = 100_000


def give_fresh_ids(rows: Spool) -> None:
    """Ids also sit in JSON values and keys, such as Hx and diffs, so they are swapped wherever they appear."""
    fresh = _for_own_ids(rows)
    fresh |= {old: new_id() for old in _in_use(_other_words_like_ids(rows, fresh))}
    for sort in rows.sorts:
        for row in rows.edit(sort):
            swapped = with_ids_swapped(_without_pixels(row, sort), fresh)
            pixels = {"webp": row.get("webp", "")} if sort == "picture" else {}
            row.clear()
            row.update(swapped | pixels)


def with_ids_swapped(values: dict[str, Any], fresh: dict[str, str]) -> dict[str, Any]:
    text = json.dumps(values, ensure_ascii=False)
    swapped: dict[str, Any] = json.loads(ID.sub(lambda found: fresh.get(found[0], found[0]), text))
    return swapped


def _without_pixels(row: Row, sort: str) -> Row:
    """Base64 can hold what looks like an id."""
    return row | {"webp": ""} if sort == "picture" else row


def _for_own_ids(rows: Spool) -> dict[str, str]:
    fresh: dict[str, str] = {}
    for sort in rows.sorts:
        for row in rows.read(sort) if SORTS[sort].has_ids else ():
            for old in (id_of(row, sort), *(_ids_in_diffs(row) if sort == "event" else ())):
                if old not in fresh:
                    fresh[old] = new_id()
                if len(fresh) > MOST_IDS:
                    raise Refused(f"The file has more than {MOST_IDS:,} ids, which is the most.")
    return fresh


def _ids_in_diffs(event: Row) -> list[str]:
    """Rows since deleted come back under these, if their deletion is undone."""
    diffs = event["diffs"] if isinstance(event.get("diffs"), list) else []
    ids = [diff.get("id") for diff in diffs if isinstance(diff, dict)]
    return [each for each in ids if isinstance(each, str) and ID.fullmatch(each)]


def _other_words_like_ids(rows: Spool, own: Container[str]) -> list[str]:
    words = set()
    for sort in rows.sorts:
        for row in rows.read(sort):
            for found in ID.finditer(json.dumps(_without_pixels(row, sort), ensure_ascii=False)):
                if found[0] not in own:
                    words.add(found[0])
                if len(words) > MOST_OTHER_WORDS:
                    raise Refused(f"The file names more than {MOST_OTHER_WORDS:,} ids that it has no rows for.")
    return list(words)


def id_of(row: Row, sort: str) -> str:
    row_id = row.get("id")
    if not (isinstance(row_id, str) and ID.fullmatch(row_id)):
        raise Refused(f"One of the file’s {sort} rows has no “id”, or one that this app didn’t give.")
    return row_id


def _in_use(words: list[str]) -> set[str]:
    managers = [sort.model._base_manager for sort in SORTS.values() if sort.has_ids]
    found: set[str] = set()
    for start in range(0, len(words), IDS_IN_A_QUERY):
        for manager in giving_way(managers):
            found.update(manager.filter(pk__in=words[start : start + IDS_IN_A_QUERY]).values_list("pk", flat=True))
    return found
