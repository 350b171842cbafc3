import gzip
import re
import sqlite3
import time
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from apocalypse.server import backups, folder_lock
from apocalypse.server.data_folder import DATABASE
from tests.support.command import read, run
from tests.support.files import without_ids
from tests.support.samples import FORMATS, editions_in
from tests.support.server import Server

SAMPLES = Path(__file__).parents[1] / "format-1"
pytestmark = [pytest.mark.slow, pytest.mark.sqlite]


@pytest.fixture
def folder(tmp_path):
    """A data folder as format 1 left it."""
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / DATABASE).write_bytes(gzip.decompress((SAMPLES / f"{DATABASE}.gz").read_bytes()))
    return tmp_path / "data"


def sql(path, *statements):
    with closing(sqlite3.connect(path)) as database, database:
        return [database.execute(statement).fetchall() for statement in statements][-1]


@pytest.mark.sweep
def test_the_host_lists_exports_and_imports_from_a_format_1_database(folder, tmp_path):
    first, second = (line.split() for line in run("tables", "--data-dir", folder).stdout.splitlines())
    assert (first[1], second[1]) == ("burned-over", "first-edition")
    (tmp_path / "table.json").write_text(run("export", first[0], "--data-dir", folder).stdout)
    saved, exported = (
        without_ids(path.read_bytes()) for path in (SAMPLES / "burned-over.json", tmp_path / "table.json")
    )
    assert [event["text"] for event in exported["event"]] == [event["text"] for event in saved["event"]]
    with Server(tmp_path / "other") as server:
        link = run("import", tmp_path / "table.json", "--data-dir", server.folder).stdout.strip()
        assert "Quillfeather" in read(link)


def test_a_backup_taken_in_play_is_restored_over_a_ruined_database(folder):
    with Server(folder):
        backup = Path(run("backup", "--data-dir", folder).stdout.strip())
        for _ in range(600):  # the daily one is made in the background
            if backups.listed(folder, "daily"):
                break
            time.sleep(0.1)
        assert len(backups.listed(folder, "daily")) == 1
        assert "Stop it, then restore" in run("restore", backup, "--data-dir", folder).stderr
    (folder / f"{DATABASE}-wal").unlink(missing_ok=True)
    (folder / DATABASE).write_text("ruined" * 1000)
    kept = re.search(r"is now (.*)", run("restore", backup.name, "--data-dir", folder).stdout)[1]
    assert Path(kept).read_text().startswith("ruined")
    assert sql(folder / DATABASE, "SELECT count(*) FROM campaigns_table") == [(2,)]


def test_restoring_keeps_what_it_replaces(folder):
    backup = backups.back_up(folder, "by-hand")
    sql(folder / DATABASE, "UPDATE campaigns_table SET name = 'Later'")
    kept = backups.restore(folder, backup)
    later = "SELECT count(*) FROM campaigns_table WHERE name = 'Later'"
    assert (sql(kept, later), sql(folder / DATABASE, later)) == ([(2,)], [(0,)])


def test_a_foreign_or_newer_database_is_left_alone(folder, tmp_path):
    sql(tmp_path / "foreign.sqlite3", "CREATE TABLE other (id)")
    assert "isn’t a sound" in run("restore", tmp_path / "foreign.sqlite3", "--data-dir", folder).stderr
    sql(
        folder / DATABASE,
        "INSERT INTO django_migrations (app, name, applied) VALUES ('sheets', '9999_later', '2030-01-01')",
    )
    assert "newer version" in run("tables", "--data-dir", folder).stderr


def make_it_need_migrating(folder):
    sheets = [
        name
        for (name,) in sql(folder / DATABASE, "SELECT name FROM sqlite_master WHERE type = 'table'")
        if name.startswith("sheets_")
    ]
    sql(
        folder / DATABASE,
        *(f"DROP TABLE {name}" for name in sheets),
        "DELETE FROM django_migrations WHERE app = 'sheets'",
    )


def test_a_backup_comes_before_a_migration(folder):
    make_it_need_migrating(folder)
    assert run("tables", "--data-dir", folder).returncode == 0
    (backup,) = backups.listed(folder, "before-migration")
    applied = "SELECT count(*) > 0 FROM django_migrations WHERE app = 'sheets'"
    assert (sql(backup, applied), sql(folder / DATABASE, applied)) == ([(0,)], [(1,)])


@pytest.mark.sweep
def test_an_upgrade_that_fails_late_changes_nothing_and_can_be_tried_again(folder):
    everything = ["SELECT * FROM sqlite_master", "SELECT * FROM django_migrations", "SELECT * FROM campaigns_event"]
    # Its name is in the way of one of the last migrations.
    sql(folder / DATABASE, "CREATE TABLE sheets_lostsword (id)")
    before = [sql(folder / DATABASE, query) for query in everything]

    failed = run("tables", "--data-dir", folder)
    assert [sql(folder / DATABASE, query) for query in everything] == before
    assert failed.returncode == 1
    assert re.search(r"can’t upgrade the database \(.*sheets_lostsword.*\)\. Nothing changed\.", failed.stderr)

    sql(folder / DATABASE, "DROP TABLE sheets_lostsword")
    assert "burned-over" in run("tables", "--data-dir", folder).stdout


@pytest.mark.sweep
def test_the_host_is_told_of_an_upgrade_and_only_once(folder):
    assert "Upgrading the database" in run("tables", "--data-dir", folder).stderr
    assert run("tables", "--data-dir", folder).stderr == ""


def test_a_database_is_never_migrated_under_a_running_server(folder):
    make_it_need_migrating(folder)
    with folder_lock.holding(folder):
        assert "Stop it first" in run("tables", "--data-dir", folder).stderr
    assert sql(folder / DATABASE, "SELECT count(*) FROM django_migrations WHERE app = 'sheets'") == [(0,)]


def test_a_restore_is_refused_while_another_command_has_the_database_open(folder):
    sql(folder / DATABASE, "PRAGMA journal_mode=WAL")
    backup = backups.back_up(folder, "by-hand")
    with closing(sqlite3.connect(folder / DATABASE)) as importing:
        importing.execute("SELECT count(*) FROM campaigns_table").fetchall()
        assert "Let it finish" in run("restore", backup, "--data-dir", folder).stderr
    assert not backups.is_open_elsewhere(folder)


def test_one_is_made_each_day_and_the_last_seven_are_kept(folder):
    now, by_hand = datetime.now(UTC), backups.back_up(folder, "by-hand")
    for hours in (0, 23):
        backups.back_up_if_due(folder, now + timedelta(hours=hours))
    (first,) = backups.listed(folder, "daily")
    for _ in range(7):
        backups.back_up_if_due(folder, now + timedelta(hours=25))
    assert (len(backups.listed(folder, "daily")), first.exists(), by_hand.exists()) == (7, False, True)


@pytest.mark.parametrize("samples", FORMATS)
def test_the_links_in_a_database_of_each_format_still_sign_in(folder, samples):
    stored = (SAMPLES.parent / samples / f"{DATABASE}.gz").read_bytes()
    (folder / DATABASE).write_bytes(gzip.decompress(stored))
    keys = sql(folder / DATABASE, "SELECT key FROM campaigns_seat WHERE role = 'mc'")
    assert len(keys) == len(editions_in(samples)) > 1
    with Server(folder) as server:
        for (key,) in keys:
            assert "Quillfeather" in read(f"{server.url}/seat/{key}/")
