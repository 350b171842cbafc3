"""From models to a file's rows, a few at a time. Until `for_file`, the rows' fields have the models' names."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Set
from typing import Any

from django.db import models

from apocalypse.exports.sorts import SORTS, Sort, parents_first, sort_of
from campaigns import visibility
from campaigns.events.stored_diffs import StoredDiff, Values, rewrite_values, with_fields_renamed
from campaigns.models import Picture, Seat
from campaigns.tables.models import TableQuerySet

ROWS_IN_A_READ = 50
PICTURES_IN_A_READ = 1


def exported_values(
    query: models.QuerySet[Any], for_seat: Seat | None, fields: list[str] | None = None
) -> Iterator[Values]:
    """With no seat it is for the host, who has the database, and so everything."""
    fields = fields or list(sort_of(query.model).file_names)
    if isinstance(query, TableQuerySet):
        query = query.with_homebrew()
    at_a_time = PICTURES_IN_A_READ if query.model is Picture else ROWS_IN_A_READ
    if for_seat is None:
        return query.values(*fields).iterator(at_a_time)
    return visibility.values_for_download(for_seat, query, fields, at_a_time)


def link_targets(sorts: Collection[str]) -> list[Sort]:
    """Those of these sorts that any of them points at, parents first."""
    targets = {target for name in sorts for _, target in SORTS[name].links}
    return [sort for sort in parents_first() if sort.name in targets and sort.name in sorts]


def ids_kept(sort: Sort, rows: Iterable[Values], ids: Mapping[str, Set[str]]) -> set[str]:
    """`ids` are of the rows in the file, by sort. It needs those of this sort's parents."""
    return {row["id"] for row in without_loose_ends(sort, rows, ids)}


def without_loose_ends(sort: Sort, rows: Iterable[Values], ids: Mapping[str, Set[str]]) -> Iterator[Values]:
    """Does to links that lead out of the file what deleting their targets would do."""
    for row in rows:
        loose = [
            link
            for link, target in sort.links
            if row[link.attname] is not None and row[link.attname] not in ids.get(target, ())
        ]
        if not loose:
            yield row
        elif not any(link.remote_field.on_delete is models.CASCADE for link in loose):
            yield row | {link.attname: None for link in loose}


def for_file(sort: Sort, rows: Iterable[Values]) -> Iterator[Values]:
    """Gives every field the file's name, in the rows and in their diffs, and drops what the schema doesn't list."""
    by_model = {each.model._meta.label_lower: each for each in SORTS.values()}
    label = sort.model._meta.label_lower

    def diff_for_file(diff: StoredDiff) -> list[StoredDiff]:
        changed = by_model.get(diff["model"])
        if changed is None:
            return []
        if not changed.shares_names(diff):
            diff = with_fields_renamed(diff, changed.file_names.get)
        return [diff | {"model": changed.label}]

    for row in rows:
        values = rewrite_values(label, row, [diff_for_file])
        yield {sort.file_names[field]: value for field, value in values.items()} if sort.renamed else values
