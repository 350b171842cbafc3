"""Writes a checked file's rows in many short transactions. Their table stays hidden until `reveal`."""

from datetime import datetime, timedelta
from typing import Any

from django.db import connection
from django.utils import timezone

from apocalypse.exports.sorts import Sort, parents_first
from apocalypse.exports.spool import Spool
from apocalypse.server.taking_turns import insert_in_turn, short_write
from campaigns.models import Table
from campaigns.tables.models import GIVEN_UP
from moves.rules.errors import Refused

# On SQLite every table waits while a batch is written.
ROWS_IN_A_WRITE = 300
LINKS_IN_A_WRITE = 50
BYTES_IN_A_WRITE = 100_000
# A restore that says nothing for this long is taken to have been killed.
LEASE = timedelta(minutes=5)
RENEWED_AFTER = timedelta(seconds=30)


class HiddenTable:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._renewed = timezone.now()

    def store(self, rows: Spool) -> None:
        self._table.discard_after = self._renewed + LEASE
        with short_write():
            self._table.save(force_insert=True)
        for sort in parents_first():
            if sort.model is not Table:
                self._store_sort(sort, rows)

    def reveal(self) -> None:
        self._discard_after(None)

    def _store_sort(self, sort: Sort, rows: Spool) -> None:
        manager = sort.model._base_manager
        links_ahead = _LinksAhead(sort)
        in_a_statement = connection.ops.bulk_batch_size(sort.model._meta.fields, [None] * ROWS_IN_A_WRITE)
        for batch in rows.batches(sort.name, min(in_a_statement, ROWS_IN_A_WRITE), BYTES_IN_A_WRITE):
            unsaved = [sort.model(**values) for values in batch]
            links_ahead.take_from(unsaved)
            self.renew()
            insert_in_turn(manager, unsaved)
        for field, links in links_ahead.by_field.items():
            for start in range(0, len(links), LINKS_IN_A_WRITE):
                batch_of_links = links[start : start + LINKS_IN_A_WRITE]
                linked = [sort.model(id=row_id, **{field: target_id}) for row_id, target_id in batch_of_links]
                self.renew()
                with short_write():
                    manager.bulk_update(linked, [field])

    def renew(self) -> None:
        """Call it often. It tells whoever clears up that this restore is still at work."""
        if timezone.now() > self._renewed + RENEWED_AFTER:
            self._renewed = timezone.now()
            with short_write():
                self._discard_after(self._renewed + LEASE)

    def _discard_after(self, moment: datetime | None) -> None:
        still_ours = Table.with_hidden.filter(id=self._table.id, discard_after__gt=GIVEN_UP)
        if not still_ours.update(discard_after=moment):
            raise Refused("The restore stood still for too long, and was given up. Nothing was imported. Try again.")


class _LinksAhead:
    """Links from a row to one of its own sort in a later batch. They can't be written until that one has been."""

    def __init__(self, sort: Sort) -> None:
        # The ids of the row and of its target.
        self.by_field: dict[str, list[tuple[str, str]]] = {
            link.attname: [] for link, target in sort.links if target == sort.name
        }
        self._written: set[str] = set()

    def take_from(self, batch: list[Any]) -> None:
        for field, links in self.by_field.items():
            self._written.update(row.id for row in batch)
            for row in batch:
                target_id = getattr(row, field)
                if target_id is not None and target_id not in self._written:
                    links.append((row.id, target_id))
                    setattr(row, field, None)
