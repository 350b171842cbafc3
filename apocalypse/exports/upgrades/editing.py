"""What the steps do to a file's rows. Each works in place."""

from apocalypse.exports.spool import Spool
from campaigns.events.stored_diffs import FIELDS_WITH_DIFFS, Rewrites, rewrite_values
from moves.rules.errors import Refused


def refuse_new_sorts(rows: Spool, names: list[str]) -> None:
    """A step would write over any rows of the sorts that it brings in."""
    for name in names:
        if name in rows.sorts:
            raise Refused(f"The file has rows of a sort that its format doesn’t have, “{name}”.")


def rename_sort(rows: Spool, old_name: str, new_name: str) -> None:
    refuse_new_sorts(rows, [new_name])
    if old_name in rows.sorts:
        rows.rename(old_name, new_name)


def rename_field(rows: Spool, sort: str, old_name: str, new_name: str) -> None:
    for number, row in enumerate(rows.edit(sort), 1):
        if new_name in row:
            raise Refused(f"In the file’s {sort} number {number}, there is no field called “{new_name}”.")
        if old_name in row:
            row[new_name] = row.pop(old_name)


def rewrite_diffs(rows: Spool, rewrites: Rewrites) -> None:
    for label in FIELDS_WITH_DIFFS:
        sort = label.partition(".")[2]
        for row in rows.edit(sort):
            row.update(rewrite_values(label, row, rewrites))
