"""The host's commands to list, export and import tables."""

import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from tempfile import SpooledTemporaryFile
from typing import IO

from django.conf import settings
from django.db import OperationalError

from apocalypse.cli.links import full_link
from apocalypse.cli.startup import CannotStart, open_data_folder
from apocalypse.server import failed_writes, safe_files
from moves.rules.errors import Refused

BYTES_IN_A_PIECE = 1024 * 1024


def tables(options: Namespace) -> None:
    open_data_folder(options.data_dir)

    from campaigns.models import Table

    for table in Table.objects.order_by("started"):
        started = table.local_time(table.started)
        print(f"{table.id}  {table.edition:13}  {started:%Y-%m-%d}  {' '.join(table.name.split())}")


def export(options: Namespace) -> None:
    open_data_folder(options.data_dir)

    from campaigns.models import Table

    if not Table.objects.filter(id=options.id).exists():
        raise CannotStart(f"there is no table with the id “{options.id}”. `apocalypse tables` lists them.")
    if options.output == "-":
        _print_export(options.id)
    else:
        _save_export(options.id, Path(options.output))


def _print_export(table_id: str) -> None:
    """In ASCII, since Windows PowerShell 5 decodes a program's output by the local code page before it saves it."""
    from apocalypse.exports.envelope import as_ascii
    from apocalypse.exports.tables import write_table

    try:
        # Not through sys.stdout, which would try a failed write again as Python exits.
        with open(sys.stdout.fileno(), "wb", closefd=False) as output:
            write_table(table_id, lambda piece: output.write(as_ascii(piece)))
    except OSError as error:
        raise CannotStart(f"can’t write the whole export ({error.strerror}).") from error


def _save_export(table_id: str, path: Path) -> None:
    from apocalypse.exports.tables import write_table

    try:
        target = path.expanduser().resolve()
        if target.exists() and not target.is_file():
            raise CannotStart(f"{path} isn’t a file. Give --output a file’s name, such as table.json.")
        if _is_in_data_folder(target) and target.suffix != ".json":
            raise CannotStart(f"{path} is among the app’s own files. Choose another folder, or end it in .json.")
        with safe_files.writing(target) as file:
            write_table(table_id, file.write)
    except OSError as error:
        raise CannotStart(f"can’t write {path} ({error.strerror}). Nothing changed.") from error


def _is_in_data_folder(path: Path) -> bool:
    """Asks the disk, since one folder can have several names: on macOS, in capitals and without."""
    return any(folder.exists() and folder.samefile(settings.DATA_DIR) for folder in path.parents)


def import_(options: Namespace) -> None:
    open_data_folder(options.data_dir)

    from apocalypse.exports.restoring import restore_table

    try:
        with _opened(options.file) as file:
            mc = restore_table(file, by_host=True)
    except OSError as error:
        if failed_writes.is_failed_write(error):
            raise CannotStart(f"can’t import {options.file} ({error.strerror}). Nothing was imported.") from error
        raise CannotStart(f"can’t read {options.file} ({error.strerror}).") from error
    except (Refused, OperationalError) as error:
        raise CannotStart(f"can’t import {options.file}. {error}") from error
    print(full_link(mc, options.url))


@contextmanager
def _opened(name: str) -> Iterator[IO[bytes]]:
    """A restore goes through its file more than once, so what comes through a pipe is copied first."""
    from apocalypse.exports.envelope import check_size

    with nullcontext(sys.stdin.buffer) if name == "-" else Path(name).expanduser().open("rb") as source:
        if name != "-" and Path(name).expanduser().is_file():
            yield source
            return
        with SpooledTemporaryFile(BYTES_IN_A_PIECE) as copy:
            while piece := source.read(BYTES_IN_A_PIECE):
                copy.write(piece)
                check_size(copy.tell(), "table")
            yield copy
