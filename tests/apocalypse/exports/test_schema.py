"""Nothing goes into a file unless the schema lists it, and the schema takes whatever the models can hold."""

import json
from dataclasses import replace

import pytest
from django.apps import apps
from django.db.models import JSONField
from pydantic import ValidationError

from apocalypse.exports.envelope import load
from apocalypse.exports.reading import SORTS_BY_LABEL
from apocalypse.exports.schema import sheets
from apocalypse.exports.schema.values import Fields
from apocalypse.exports.sorts import EXPORTED, SORTS, WITHHELD_MODELS
from apocalypse.exports.tables import export_table, import_table
from campaigns.events.changes import acting
from campaigns.events.undo import undo
from tests.support.samples import sample

each_sort = pytest.mark.parametrize("sort", EXPORTED, ids=SORTS)


def test_every_model_is_listed_as_exported_or_as_withheld():
    listed = [*(sort.model for sort in EXPORTED), *WITHHELD_MODELS]
    assert sorted(map(str, listed)) == sorted(map(str, apps.get_models(include_auto_created=True)))


@each_sort
def test_every_field_is_listed_as_exported_or_as_withheld(sort):
    fields = [field.attname for field in sort.model._meta.fields]
    fields += getattr(sort.model, "kept_apart", ())
    assert sorted([*sort.model_names.values(), *sort.withheld]) == sorted(fields)


def extremes_of(field):
    if field.null:
        yield None
    if field.choices:
        yield from (json.loads(json.dumps(choice)) for choice, _ in field.choices)
    elif field.max_length:
        yield "x" * field.max_length
    elif field.has_default() and isinstance(field.get_default(), int | list | dict):
        yield field.get_default()


def faults(sort, row):
    try:
        sort.validator.validate_python(row)
    except ValidationError as error:
        return {fault["loc"][0] for fault in error.errors()}
    return set()


@each_sort
def test_the_schema_takes_what_a_model_can_hold_and_requires_what_it_has_no_default_for(sort):
    for name, model_name in sort.model_names.items():
        is_kept_apart = model_name in getattr(sort.model, "kept_apart", ())
        field = JSONField(default=dict) if is_kept_apart else sort.model._meta.get_field(model_name)
        for value in extremes_of(field):
            assert name not in faults(sort, {name: value})
        if field.get_default() is None and not field.null and not field.is_relation:
            assert name in faults(sort, {})


def schema_without(schema, left_out, **added):
    fields = {name: kind for name, kind in schema.__annotations__.items() if name != left_out}
    namespace = {"__annotations__": fields | added, "__orig_bases__": (Fields,)}
    return type(Fields)("Edited", (Fields,), namespace, total=False)


def test_a_field_that_is_not_listed_goes_out_neither_in_rows_nor_in_diffs(group, monkeypatch):
    group.ann.does("write-privately", group.ann.character, text="Zq-ann")
    assert export_table(group.table.id).count(b"Zq-ann") == 2
    unlisted = replace(SORTS["character"], schema=schema_without(sheets.Character, "private_notes"))
    monkeypatch.setitem(SORTS, "character", unlisted)
    assert b"Zq-ann" not in export_table(group.table.id)
    assert b"private_notes" not in export_table(group.table.id)


def test_a_model_that_is_not_listed_goes_out_neither_in_rows_nor_in_diffs(db, monkeypatch):
    table = import_table(sample("format-2", "burned-over.json")).table
    assert b'"sheets.item"' in export_table(table.id)
    monkeypatch.delitem(SORTS, "item")
    data = export_table(table.id)
    assert b'"sheets.item"' not in data
    assert "item" not in load(data, "table")


def test_a_file_can_keep_its_own_names_for_a_model_and_a_field(group, monkeypatch):
    schema = schema_without(sheets.Character, "harm", wounds=int)
    mapped = replace(SORTS["character"], label="old.character", schema=schema, renamed={"wounds": "harm"})
    monkeypatch.setitem(SORTS, "character", mapped)
    monkeypatch.setitem(SORTS_BY_LABEL, "old.character", mapped)
    harm = group.ann.does("take-harm", group.ann.character, amount=2, ap=1)

    data = export_table(group.table.id)
    rows = load(data, "table")
    assert rows["character"][0]["wounds"] == 2
    assert b'"sheets.character"' not in data
    assert [diff for event in rows["event"] for diff in event["diffs"] if (diff["after"] or {}).get("wounds") == 2]

    mc = import_table(data)
    assert mc.table.characters.first().harm == 2
    with acting(mc) as change:
        undo(change, mc.table.events.get(position=harm.position), agreed_to=change.table.revision)
    assert mc.table.characters.first().harm == 0
