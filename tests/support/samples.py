"""Opens the frozen samples of each format: a table of each edition that it had, as files and in a database."""

import gzip
import json
import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from django.core.management.color import no_style
from django.db import connection, models, transaction
from django.db.migrations.executor import MigrationExecutor

from apocalypse.server.data_folder import DATABASE

SAMPLES = Path(__file__).parents[1] / "apocalypse"
FORMATS = sorted(folder.name for folder in SAMPLES.glob("format-*"))


def editions_in(format_name):
    recaps = (SAMPLES / format_name).glob("*-recaps.md")
    return sorted(path.name.removesuffix("-recaps.md") for path in recaps)


def sample(format_name, file_name):
    return (SAMPLES / format_name / file_name).read_bytes()


def migrate_sample_database(format_name, scratch_folder):
    """Gives the tests' database, SQLite or PostgreSQL, the sample's schema and rows, and then migrates it.

    Returns the sample's keys by seat id, as they were before.
    """
    copy = scratch_folder / DATABASE
    copy.write_bytes(gzip.decompress(sample(format_name, f"{DATABASE}.gz")))
    with closing(sqlite3.connect(copy)) as source:
        _drop_every_table()
        try:
            executor = MigrationExecutor(connection)
            applied = source.execute("SELECT app, name FROM django_migrations ORDER BY id").fetchall()
            latest = list(dict(applied).items())
            _copy_rows(source, executor.migrate(latest).apps)
        finally:
            executor = MigrationExecutor(connection)
            executor.migrate(executor.loader.graph.leaf_nodes())
        return dict(source.execute("SELECT id, key FROM campaigns_seat WHERE NOT removed"))


def _drop_every_table():
    with connection.schema_editor() as editor:
        # First, since on SQLite it takes several tables of its own along.
        editor.execute("DROP TABLE IF EXISTS log_words")
        for name in connection.introspection.table_names():
            editor.execute(editor.sql_delete_table % {"table": editor.quote_name(name)})


@transaction.atomic
def _copy_rows(source, old_apps):
    for model in old_apps.get_models(include_auto_created=True):
        fields = model._meta.fields
        columns = ", ".join(f'"{field.column}"' for field in fields)
        stored = source.execute(f'SELECT {columns} FROM "{model._meta.db_table}"')
        model.objects.bulk_create(model(*map(_from_sqlite, fields, row)) for row in stored)
    # PostgreSQL's counters don't follow rows that bring their own ids.
    with connection.cursor() as cursor:
        for statement in connection.ops.sequence_reset_sql(no_style(), old_apps.get_models()):
            cursor.execute(statement)


def _from_sqlite(field, value):
    if value is None:
        return None
    if isinstance(field, models.JSONField):
        return json.loads(value)
    if isinstance(field, models.DateTimeField):
        return datetime.fromisoformat(value).replace(tzinfo=UTC)
    return value
