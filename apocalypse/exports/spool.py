"""A file's rows while they are worked on. They wait in temporary files, so a long campaign is never in memory."""

import pickle
from array import array
from collections.abc import Iterable, Iterator
from contextlib import suppress
from tempfile import SpooledTemporaryFile
from typing import Any

from moves.rules.errors import Refused

Row = dict[str, Any]

MOST_ROWS = 2_000_000
# Of each sort. A small table never touches the disk.
BYTES_IN_MEMORY = 500_000
BYTES_IN_A_BUFFER = 256 * 1024


class _RowFile:
    """The rows of one sort. Only what this process has pickled is ever unpickled."""

    def __init__(self) -> None:
        self.file = SpooledTemporaryFile(BYTES_IN_MEMORY, buffering=BYTES_IN_A_BUFFER)  # noqa: SIM115
        # Of each row, in bytes.
        self.sizes = array("I")

    def add(self, row: Row) -> None:
        self.sizes.append(self.file.write(pickle.dumps(row)))

    def with_sizes(self) -> Iterator[tuple[Row, int]]:
        self.file.seek(0)
        for size in self.sizes:
            yield pickle.loads(self.file.read(size)), size

    def close(self) -> None:
        # On a full disk, closing tries the failed write again.
        with suppress(OSError):
            self.file.close()


class Spool:
    """Rows by sort. Go through one sort at a time, to its end, before adding to it."""

    def __init__(self) -> None:
        self._files: dict[str, _RowFile] = {}
        self._count = 0

    @property
    def sorts(self) -> list[str]:
        return list(self._files)

    def count(self, sort: str) -> int:
        return len(self._files[sort].sizes) if sort in self._files else 0

    def add(self, sort: str, rows: Iterable[Row]) -> None:
        if sort not in self._files:
            self._files[sort] = _RowFile()
        for row in rows:
            self._count += 1
            if self._count > MOST_ROWS:
                raise Refused(f"The file has more than {MOST_ROWS:,} rows, which is the most.")
            self._files[sort].add(row)

    def read(self, sort: str) -> Iterator[Row]:
        """Copies. To change the rows, use `edit`."""
        return (row for row, _ in self._with_sizes(sort))

    def edit(self, sort: str) -> Iterator[Row]:
        """Keeps each row as the loop leaves it."""
        if sort not in self._files:
            return
        edited = _RowFile()
        try:
            for row in self.read(sort):
                yield row
                edited.add(row)
            edited, self._files[sort] = self._files[sort], edited
        finally:
            edited.close()

    def batches(self, sort: str, most_rows: int, most_bytes: int) -> Iterator[list[Row]]:
        """Each ends with the row that reaches either limit."""
        batch, size = [], 0
        for row, row_size in self._with_sizes(sort):
            batch.append(row)
            size += row_size
            if len(batch) >= most_rows or size >= most_bytes:
                yield batch
                batch, size = [], 0
        if batch:
            yield batch

    def rename(self, old_name: str, new_name: str) -> None:
        self._files[new_name] = self._files.pop(old_name)

    def drop(self, sort: str) -> None:
        if sort in self._files:
            self._files.pop(sort).close()

    def close(self) -> None:
        for sort in self.sorts:
            self.drop(sort)

    def _with_sizes(self, sort: str) -> Iterator[tuple[Row, int]]:
        return self._files[sort].with_sizes() if sort in self._files else iter(())
