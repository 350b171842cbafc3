"""From models to a file's rows. Until `for_file`, the rows' fields have the models' names."""

from base64 import b64encode
from datetime import datetime
from typing import Any

from django.db import models

from apocalypse.exports.sorts import SORTS, Sort, sort_of
from apocalypse.exports.upgrades import Rows
from campaigns import visibility
from campaigns.events.stored_diffs import StoredDiff, Values, rewrite_values, with_fields_renamed
from campaigns.models import Seat
from campaigns.tables.models import TableQuerySet


def exported_values(query: models.QuerySet[Any], for_seat: Seat | None) -> list[Values]:
    """With no seat it is for the host, who has the database, and so everything."""
    fields = list(sort_of(query.model).file_names)
    if isinstance(query, TableQuerySet):
        query = query.with_homebrew()
    if for_seat is None:
        return list(query.values(*fields))
    return visibility.values_for_download(for_seat, query, fields)


def cut_loose_ends(rows: Rows) -> None:
    """Does to links that lead out of the file what deleting their targets would do."""
    while True:
        count = sum(map(len, rows.values()))
        ids = {name: {row["id"] for row in listed} for name, listed in rows.items() if SORTS[name].has_ids}
        for name in rows:
            for link, target in SORTS[name].links:
                rows[name] = _cut(rows[name], link, ids.get(target, set()) | {None})
        if sum(map(len, rows.values())) == count:
            return


def _cut(rows: list[Values], link: Any, targets: set[str | None]) -> list[Values]:
    if link.remote_field.on_delete is models.CASCADE:
        return [row for row in rows if row[link.attname] in targets]
    for row in rows:
        if row[link.attname] not in targets:
            row[link.attname] = None
    return rows


def for_file(rows: Rows) -> Rows:
    """Gives every field the file's name, in the rows and in their diffs, and drops what the schema doesn't list."""
    by_model = {sort.model._meta.label_lower: sort for sort in SORTS.values()}

    def diff_for_file(diff: StoredDiff) -> list[StoredDiff]:
        sort = by_model.get(diff["model"])
        if sort is None:
            return []
        return [with_fields_renamed(diff, sort.file_names.get) | {"model": sort.label}]

    def row_for_file(sort: Sort, row: Values) -> Values:
        values = rewrite_values(sort.model._meta.label_lower, row, [diff_for_file])
        return {sort.file_names[field]: _as_json(value) for field, value in values.items()}

    # In place, so that a long campaign is never in memory twice.
    for name, listed in rows.items():
        for index, row in enumerate(listed):
            listed[index] = row_for_file(SORTS[name], row)
    return rows


def _as_json(value: Any) -> Any:
    if isinstance(value, bytes | memoryview):
        return b64encode(value).decode()
    if isinstance(value, datetime):
        return value.isoformat()
    return value
