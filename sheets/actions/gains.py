"""Taking back what an option gave, when someone changes their mind about it.

Unlike undo, this never refuses: a gift that has since been edited still goes, and a number drops by what it rose.
"""

from collections.abc import Iterable, Sequence

from campaigns.changes import Change
from campaigns.diffs import Diff, read, whole_fields
from campaigns.reversal import stored_row
from sheets.actions.effects import Applied
from sheets.models import Decision, Trapping


def diffs_of(applied: Iterable[Applied]) -> list[Diff]:
    return [diff for each in applied for diff in each["diffs"]]


def take_back(change: Change, diffs: Sequence[Diff]) -> None:
    for diff in reversed(diffs):
        row, before, after = stored_row(diff), diff["before"], diff["after"]
        if row is None or after is None:
            continue
        if before is None:
            if getattr(row, "character_id", None) != after.get("character_id"):
                continue  # it has been handed to someone else
            for given in row.gains.values() if isinstance(row, Decision | Trapping) else ():
                take_back(change, given)
            change.delete(row)
            continue
        values = {}
        for path, became in after.items():
            now = read(row, path)
            if now == became:
                values[path] = before[path]
            elif type(now) is type(became) is int:
                values[path] = now - became + (before[path] or 0)
        change.update(row, **whole_fields(row, values))
