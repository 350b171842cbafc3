"""Reads and writes of whole rows, for the paths that every roll takes.

The ORM spends most of a millisecond building each query, which is ten times what the database spends on it. These
write plain SQL from each model's columns, which are listed once. Anything off those paths should use the ORM.
"""

import json
from collections.abc import Callable, Collection, Iterable, Sequence
from datetime import UTC
from functools import cache
from operator import attrgetter
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, DatabaseError, connections, models

M = TypeVar("M", bound=models.Model)

DECODERS: dict[str, Callable[[Any], Any]] = {
    "JSONField": json.loads,
    "BooleanField": bool,
    "DateTimeField": lambda moment: moment if moment.tzinfo else moment.replace(tzinfo=UTC),
}


class Layout:
    """A model's table and columns."""

    def __init__(self, model: type[models.Model]) -> None:
        fields = model._meta.fields
        self.fields = {name: field for field in fields for name in (field.name, field.attname)}
        self.table, self.attributes = f'"{model._meta.db_table}"', [field.attname for field in fields]
        self.columns = ", ".join(map(self.column, self.attributes))
        kinds = [field.get_internal_type() for field in fields]
        self.decoders = [(place, DECODERS[kind]) for place, kind in enumerate(kinds) if kind in DECODERS]

    def column(self, name: str) -> str:
        return f'"{self.fields[name].column}"'

    def decode(self, stored: Sequence[Any]) -> list[Any]:
        values = list(stored)
        for place, decode in self.decoders:
            if values[place] is not None:
                values[place] = decode(values[place])
        return values

    def encode(self, row: models.Model, names: Iterable[str]) -> list[Any]:
        connection, fields = connections[DEFAULT_DB_ALIAS], [self.fields[name] for name in names]
        return [field.get_db_prep_save(getattr(row, field.attname), connection) for field in fields]


layout_of: Callable[[type[models.Model]], Layout] = cache(Layout)


def select(model: type[M], clauses: str, *values: Any) -> list[M]:
    """`clauses` follow WHERE, with %s for each value."""
    layout = layout_of(model)
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.execute(f"SELECT {layout.columns} FROM {layout.table} WHERE {clauses}", values)
        return [model.from_db(DEFAULT_DB_ALIAS, layout.attributes, layout.decode(each)) for each in cursor.fetchall()]


def find(model: type[M], **wanted: Any) -> list[M]:
    """In order of position. A row given for a foreign key is shared with the results, as a related manager's is."""
    return _matching(model, wanted, [], [])


def among(model: type[M], name: str, choices: Collection[Any], **wanted: Any) -> list[M]:
    """As `find`, where one field has any of several values."""
    clause = f"{layout_of(model).column(name)} IN ({', '.join(['%s'] * len(choices))})"
    return _matching(model, wanted, [clause], list(choices)) if choices else []


def _matching(model: type[M], wanted: dict[str, Any], clauses: list[str], values: list[Any]) -> list[M]:
    if None in wanted.values():
        raise ValueError("Nothing equals NULL in SQL. Use the ORM to look for an empty column.")
    parents = {name: value for name, value in wanted.items() if isinstance(value, models.Model)}
    clauses += [f"{layout_of(model).column(name)} = %s" for name in wanted]
    values += [value.pk if name in parents else value for name, value in wanted.items()]
    # Sorted here: asked to order by position, SQLite would walk that index, and so a whole campaign's log.
    found: list[Any] = sorted(select(model, " AND ".join(clauses), *values), key=attrgetter("position"))
    for row in found:
        for name, parent in parents.items():
            setattr(row, name, parent)
    return found


def first(model: type[M], **wanted: Any) -> M | None:
    return next(iter(find(model, **wanted)), None)


def insert(row: M) -> M:
    layout = layout_of(type(row))
    blanks = ", ".join(["%s"] * len(layout.attributes))
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        statement = f"INSERT INTO {layout.table} ({layout.columns}) VALUES ({blanks})"
        cursor.execute(statement, layout.encode(row, layout.attributes))
    row._state.adding, row._state.db = False, DEFAULT_DB_ALIAS
    return row


def update(row: models.Model, names: Collection[str]) -> None:
    layout = layout_of(type(row))
    settings = ", ".join(f"{layout.column(name)} = %s" for name in names)
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.execute(f"UPDATE {layout.table} SET {settings} WHERE id = %s", [*layout.encode(row, names), row.pk])
        if not cursor.rowcount:
            raise DatabaseError(f"The {row._meta.model_name} to update is gone.")


def pointing_at(parents: Sequence[models.Model], relation: str) -> list[Any]:
    """The rows of a reverse relation, such as characters' "items"."""
    key: Any = parents[0]._meta.get_field(relation).remote_field
    by_id = {parent.pk: parent for parent in parents}
    found = among(key.model, key.name, by_id)
    for row in found:
        setattr(row, key.name, by_id[getattr(row, key.attname)])
    return found


class Related(dict[str, list[Any]]):
    """The rows that point at one row, by the relation's name. Each list is read when first asked for, and kept."""

    def __init__(self, row: models.Model) -> None:
        self.row = row

    def __missing__(self, relation: str) -> list[Any]:
        return self.setdefault(relation, pointing_at([self.row], relation))


def gather(parents: Iterable[Any], relation: str) -> None:
    """Fills `its[relation]` for all of these that lack it, with one query."""
    if lacking := [parent for parent in parents if relation not in parent.its]:
        found, key = pointing_at(lacking, relation), lacking[0]._meta.get_field(relation).field.attname
        for parent in lacking:
            parent.its[relation] = [row for row in found if getattr(row, key) == parent.pk]
