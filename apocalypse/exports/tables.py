"""A whole table, out to a file and back."""

from collections.abc import Callable, Generator
from contextlib import ExitStack, closing
from io import BytesIO
from typing import Any

from apocalypse.exports import envelope
from apocalypse.exports.private_notes import others_with_notes
from apocalypse.exports.restoring import LEFT_OUT, restore_table
from apocalypse.exports.sorts import SORTS, Sort, rows_at
from apocalypse.exports.writing import exported_values, for_file, ids_kept, link_targets, without_loose_ends
from apocalypse.server.taking_turns import one_moment
from campaigns.models import Seat, Table


def export_table(table_id: str, *, for_seat: Seat | None = None) -> bytes:
    file = BytesIO()
    write_table(table_id, file.write, for_seat=for_seat)
    return file.getvalue()


def write_table(table_id: str, write: Callable[[bytes], object], *, for_seat: Seat | None = None) -> None:
    """With no seat it is the host's copy, which has what is private to every seat.

    The table is read as it stood at one moment, while play goes on. Raises `Table.DoesNotExist` if it had gone by then.
    """
    with one_moment():
        Table.objects.values("id").get(id=table_id)
        ids: dict[str, set[str]] = {}
        for sort in link_targets(SORTS):
            fields = ["id", *(link.attname for link, _ in sort.links)]
            ids[sort.name] = ids_kept(sort, exported_values(rows_at(table_id, sort), for_seat, fields), ids)

        def rows_of(sort: Sort) -> Generator[dict[str, Any], None, None]:
            yield from for_file(sort, without_loose_ends(sort, exported_values(rows_at(table_id, sort), for_seat), ids))

        rows = {name: rows_of(sort) for name, sort in SORTS.items()}
        left_out = [{"seat_id": seat.id} for seat in others_with_notes(for_seat)] if for_seat else []
        with ExitStack() as unfinished:
            # A query that was left half read would keep its moment after the transaction had ended.
            for each in rows.values():
                unfinished.enter_context(closing(each))
            for piece in envelope.dump("table", {**rows, LEFT_OUT: left_out}):
                write(piece)


def import_table(data: bytes, command: str = "") -> Seat:
    return restore_table(BytesIO(data), command)
