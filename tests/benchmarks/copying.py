"""Makes a table large by copying rows that real actions made."""

from django.db import connection

from campaigns.models import Row, new_id
from campaigns.models.base import ID_LETTERS


def copy_of(row, **values):
    """Not yet saved."""
    fields = {field.attname: getattr(row, field.attname) for field in row._meta.fields}
    return type(row)(**fields | {"id": new_id()} | values)


def copy_rows(rows, copies, links, **steps):
    """In SQL, since the ORM would take most of a quick run. Copy n gets new ids, and n steps on each number."""
    ids = list(rows.values_list("id", flat=True))
    if not ids or copies < 1:
        return
    columns = [field.column for field in rows.model._meta.fields]
    # In an id's own letters, or the table's file couldn't be restored.
    n_in_letters = " || ".join(f"substr('{ID_LETTERS}', ((n >> {bits}) & 31) + 1, 1)" for bits in (15, 10, 5, 0))
    # Not from the id's start, or a row whose id happened to end in n would clash with its own copy.
    changed = {name: f"substr({name}, 2, 8) || {n_in_letters}" for name in ("id", *links)}
    changed |= {name: f"{name} + n * {step}" for name, step in steps.items()}
    if not issubclass(rows.model, Row):  # the database numbers these itself
        columns.remove("id")
        del changed["id"]
    name, quoted = rows.model._meta.db_table, {column: f'"{column}"' for column in columns}
    with connection.cursor() as cursor:
        cursor.execute(
            f"WITH RECURSIVE copies(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < {copies}) "
            f"INSERT INTO {name} ({', '.join(quoted.values())}) SELECT {', '.join((quoted | changed).values())} "
            f"FROM copies CROSS JOIN {name} WHERE id IN ({', '.join(['%s'] * len(ids))})",
            ids,
        )
