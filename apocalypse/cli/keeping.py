"""The host's commands for exports and backups."""

import sqlite3
import sys
from argparse import Namespace
from pathlib import Path

from django.conf import settings
from django.db import OperationalError

from apocalypse import backups, data_folder, folder_lock, safe_files
from apocalypse.cli.startup import CannotStart, is_sqlite, migrate, open_data_folder, refuse_newer, set_up
from apocalypse.table.files import envelope
from moves.rules.errors import Refused


def tables(options: Namespace) -> None:
    open_data_folder(options.data_dir)

    from campaigns.models import Table

    for table in Table.objects.order_by("started"):
        print(f"{table.id}  {table.edition:13}  {table.started:%Y-%m-%d}  {' '.join(table.name.split())}")


def export(options: Namespace) -> None:
    open_data_folder(options.data_dir)

    from apocalypse.table.files.tables import export_table
    from campaigns.models import Table

    if not Table.objects.filter(id=options.id).exists():
        raise CannotStart(f"there is no table with the id “{options.id}”. `apocalypse tables` lists them.")
    if options.output == "-":
        _print_export(export_table(options.id))
    else:
        _save_export(export_table(options.id), Path(options.output))


def _print_export(content: bytes) -> None:
    """In ASCII, since Windows PowerShell 5 decodes a program's output by the local code page before it saves it."""
    try:
        # Not through sys.stdout, which would try a failed write again as Python exits.
        with open(sys.stdout.fileno(), "wb", closefd=False) as output:
            output.write(envelope.as_ascii(content))
    except OSError as error:
        raise CannotStart(f"can’t write the whole export ({error.strerror}).") from error


def _save_export(content: bytes, path: Path) -> None:
    try:
        target = path.expanduser().resolve()
        if target.exists() and not target.is_file():
            raise CannotStart(f"{path} isn’t a file. Give --output a file’s name, such as table.json.")
        if target.is_relative_to(settings.DATA_DIR.resolve()) and target.suffix != ".json":
            raise CannotStart(f"{path} is among the app’s own files. Choose another folder, or end it in .json.")
        safe_files.write(target, content)
    except OSError as error:
        raise CannotStart(f"can’t write {path} ({error.strerror}). Nothing changed.") from error


def import_(options: Namespace) -> None:
    open_data_folder(options.data_dir)

    from apocalypse.table.files.tables import import_table

    try:
        mc = import_table(sys.stdin.buffer.read() if options.file == "-" else Path(options.file).read_bytes())
    except OSError as error:
        raise CannotStart(f"can’t read {options.file} ({error.strerror}).") from error
    except (Refused, OperationalError) as error:
        raise CannotStart(f"can’t import {options.file}. {error}") from error
    print(f"{(options.url or data_folder.last_address(settings.DATA_DIR)).rstrip('/')}{mc.link}")


def _open_sqlite(options: Namespace) -> Path:
    """Doesn't migrate: the database may be damaged, or wanted just as it is."""
    set_up(options.data_dir)
    if not is_sqlite():
        raise CannotStart("this works on SQLite only. With DATABASE_URL set, use pg_dump and pg_restore.")
    return Path(settings.DATA_DIR)


def backup(options: Namespace) -> None:
    folder = _open_sqlite(options)
    if not (folder / data_folder.DATABASE).exists():
        raise CannotStart(f"there is no database in {folder} to back up.")
    try:
        print(backups.back_up(folder, "by-hand"))
    except (OSError, sqlite3.Error) as error:
        raise CannotStart(f"can’t back up the database in {folder} ({error}).") from error


def restore(options: Namespace) -> None:
    folder = _open_sqlite(options)
    if not options.file:
        names = [f"  {path.name}" for path in backups.listed(folder)]
        raise CannotStart("\n".join(["name the backup to restore:", *names]) if names else f"{folder} has no backups.")
    chosen = next((path for path in (Path(options.file), folder / "backups" / options.file) if path.is_file()), None)
    if chosen is None:
        raise CannotStart(f"there is no backup called {options.file}. `apocalypse restore` alone lists them.")
    try:
        folder_lock.hold(folder)
    except folder_lock.InUse:
        raise CannotStart(f"a server is running on {folder}. Stop it, then restore.") from None
    if backups.is_open_elsewhere(folder):
        raise CannotStart(f"another program has the database in {folder} open. Let it finish, then restore.")
    try:
        refuse_newer(backups.migrations_in(chosen), chosen)
    except sqlite3.Error as error:
        raise CannotStart(f"{chosen} isn’t a sound Apocalypse Table backup ({error}). Nothing changed.") from error
    try:
        kept = backups.restore(folder, chosen)
    except (OSError, sqlite3.Error) as error:
        raise CannotStart(f"can’t restore into {folder} ({error}).") from error
    migrate()
    print(f"Restored {chosen.name}." + (f" The database that it replaced is now {kept}" if kept else ""))
