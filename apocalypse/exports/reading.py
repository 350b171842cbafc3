"""From a file's rows to models that are checked, and not yet saved."""

from collections.abc import Collection, Iterator
from contextlib import closing
from typing import Any

from pydantic import ValidationError

from apocalypse.exports.envelope import Rows
from apocalypse.exports.ids import give_fresh_ids
from apocalypse.exports.sorts import SORTS, Sort
from apocalypse.exports.spool import Spool
from campaigns.events.stored_diffs import StoredDiff, rewrite_values, with_fields_renamed
from moves.rules.errors import Refused

# Unsaved models, by the name of their sort.
Instances = dict[str, list[Any]]

# What a value must be, by pydantic's name for the fault.
EXPECTED = {
    "bool_type": "true or false",
    "int_type": "a whole number",
    "string_type": "text",
    "list_type": "a list",
    "dict_type": "an object",
    "string_too_long": "at most {max_length:,} characters long",
    "less_than_equal": "no further from 0 than {le:,}",
    "greater_than_equal": "no further from 0 than {ge:,}",
    "value_error": "{error}",
}


class UnknownName(Exception):
    """A diff names a sort or a field that the schema lacks."""


def read_rows(rows: Rows, names: Collection[str]) -> Instances:
    """For a file that is held whole. A field that the file lacks takes its default."""
    with closing(Spool()) as spool:
        for name, listed in rows.items():
            spool.add(name, listed)
        check_rows(spool, names)
        return {name: list(instances_in(spool, name)) for name in names}


def check_rows(rows: Spool, names: Collection[str]) -> None:
    """Takes the sorts with these names. Leaves each row with a fresh id, and with its model's names and types."""
    for name in rows.sorts:
        if name not in names:
            raise Refused(f"The file has rows of an unknown sort, “{name[:40]}”.")
    give_fresh_ids(rows)
    ids = {name: _read_sort(SORTS[name], rows) for name in names}
    for name in names:
        _check_links(SORTS[name], rows, ids)


def instances_in(rows: Spool, name: str) -> Iterator[Any]:
    """Once the rows have been checked."""
    return (SORTS[name].model(**values) for values in rows.read(name))


def _read_sort(sort: Sort, rows: Spool) -> set[str]:
    """Returns their ids."""
    by_label = {each.label: each for each in SORTS.values()}

    def diff_for_models(diff: StoredDiff) -> list[StoredDiff]:
        if diff["model"] not in by_label:
            raise UnknownName(f"a diff names an unknown sort, “{diff['model'][:40]}”.")
        return [_diff_for_model(by_label[diff["model"]], diff)]

    ids = set()
    for number, row in enumerate(rows.edit(sort.name), 1):
        place = f"In the file’s {sort.name} number {number}"
        try:
            values = rewrite_values(sort.label, sort.validator.validate_python(row), [diff_for_models])
        except ValidationError as error:
            raise Refused(f"{place}, {_in_words(error)}") from None
        except UnknownName as error:
            raise Refused(f"{place}, {error}") from None
        row.clear()
        row.update({sort.model_names[field]: value for field, value in values.items()})
        if sort.has_ids:
            ids.add(row["id"])
    if sort.has_ids and len(ids) < rows.count(sort.name):
        raise Refused(f"Two of the file’s {sort.name} rows have the same id.")
    return ids


def _diff_for_model(sort: Sort, diff: StoredDiff) -> StoredDiff:
    def model_name(field: str) -> str | None:
        # Formats 1 and 2 named a link's key, without its value, where it was reissued.
        if field not in sort.model_names and field not in sort.withheld:
            raise UnknownName(f"a diff names a field that no {sort.name} has, “{field[:40]}”.")
        return sort.model_names.get(field)

    return with_fields_renamed(diff, model_name) | {"model": sort.model._meta.label_lower}


def _in_words(error: ValidationError) -> str:
    fault = error.errors(include_url=False, include_input=False)[0]
    path = ".".join(str(step)[:40] for step in fault["loc"])
    if fault["type"] == "extra_forbidden":
        return f"there is no field called “{path}”."
    if fault["type"] == "missing":
        return f"“{path}” is missing."
    limits = {name: abs(value) if isinstance(value, int) else value for name, value in fault.get("ctx", {}).items()}
    expected = EXPECTED.get(fault["type"], "of another type").format(**limits)
    return f"“{path}” must be {expected}."


def _check_links(sort: Sort, rows: Spool, ids: dict[str, set[str]]) -> None:
    for number, row in enumerate(rows.read(sort.name), 1):
        for link, target in sort.links:
            target_id = row.get(link.attname)
            if target_id not in ids.get(target, ()) and not (link.null and target_id is None):
                field = sort.file_names[link.attname]
                raise Refused(f"In the file’s {sort.name} number {number}, “{field}” names no {target} in it.")
