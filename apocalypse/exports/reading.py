"""From a file's rows to models that are checked, and not yet saved."""

from collections.abc import Callable, Collection, Iterator
from contextlib import closing
from typing import Any

from pydantic import ValidationError

from apocalypse.exports.envelope import Rows
from apocalypse.exports.ids import ID, give_fresh_ids
from apocalypse.exports.sorts import SORTS, Sort, parents_first
from apocalypse.exports.spool import Row, Spool
from campaigns.events.stored_diffs import StoredDiff, rewrite_values, with_fields_renamed
from moves.rules.errors import Refused

# Unsaved models, by the name of their sort.
Instances = dict[str, list[Any]]
# Is shown each row's sort, number and checked values, which spares another pass through a long log.
LookAt = Callable[[str, int, Row], None]

SORTS_BY_LABEL = {sort.label: sort for sort in SORTS.values()}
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


def check_rows(rows: Spool, names: Collection[str], look_at: LookAt = lambda name, number, values: None) -> None:
    """Takes the sorts with these names. Leaves each row with a fresh id, and with its model's names and types."""
    for name in rows.sorts:
        if name not in names:
            raise Refused(f"The file has rows of an unknown sort, “{name[:40]}”.")
    give_fresh_ids(rows)
    ids: dict[str, set[str]] = {}
    for sort in parents_first():
        if sort.name in names:
            _check_sort(sort, rows, ids, look_at)


def instances_in(rows: Spool, name: str) -> Iterator[Any]:
    """Once the rows have been checked."""
    return (SORTS[name].model(**values) for values in rows.read(name))


def _check_sort(sort: Sort, rows: Spool, ids: dict[str, set[str]], look_at: LookAt) -> None:
    links = _LinkCheck(sort, ids)
    for number, row in enumerate(rows.edit(sort.name), 1):
        values = _for_model(sort, number, row)
        row.clear()
        row.update(values)
        links.check(number, row)
        look_at(sort.name, number, row)
    links.finish(rows.count(sort.name))


def _for_model(sort: Sort, number: int, row: Row) -> Row:
    """A checked copy, with the model's names and types."""
    try:
        values = rewrite_values(sort.label, sort.validator.validate_python(row), [_diff_for_models])
    except ValidationError as error:
        raise _fault_in(sort, number, _in_words(error)) from None
    except UnknownName as error:
        raise _fault_in(sort, number, str(error)) from None
    if not sort.renamed:
        return values
    return {sort.model_names[field]: value for field, value in values.items()}


class _LinkCheck:
    """Checks that the rows of one sort have ids of their own, and that each of their links names a row in the file."""

    def __init__(self, sort: Sort, ids: dict[str, set[str]]) -> None:
        """`ids` holds those of the sorts that this one points at, and gains its own."""
        self._sort = sort
        self._ids = ids
        self._own_ids = ids[sort.name] = set()
        # The first row's number and field, by the id that it names. A link within the sort may be to a later row.
        self._awaited: dict[str, tuple[int, str]] = {}

    def check(self, number: int, row: Row) -> None:
        if self._sort.has_ids:
            self._own_ids.add(row["id"])
            self._awaited.pop(row["id"], None)
        for link, target in self._sort.links:
            target_id = row.get(link.attname)
            if target_id in self._ids.get(target, ()) or (link.null and target_id is None):
                continue
            if target != self._sort.name or not ID.fullmatch(target_id or ""):
                raise _broken_link(self._sort, number, link.attname, target)
            self._awaited.setdefault(row[link.attname], (number, link.attname))

    def finish(self, row_count: int) -> None:
        if self._sort.has_ids and len(self._own_ids) < row_count:
            raise Refused(f"Two of the file’s {self._sort.name} rows have the same id.")
        if self._awaited:
            number, field = min(self._awaited.values())
            raise _broken_link(self._sort, number, field, self._sort.name)


def _broken_link(sort: Sort, number: int, field: str, target: str) -> Refused:
    return _fault_in(sort, number, f"“{sort.file_names[field]}” names no {target} in it.")


def _fault_in(sort: Sort, number: int, fault: str) -> Refused:
    return Refused(f"In the file’s {sort.name} number {number}, {fault}")


def _diff_for_models(diff: StoredDiff) -> list[StoredDiff]:
    sort = SORTS_BY_LABEL.get(diff["model"])
    if sort is None:
        raise UnknownName(f"a diff names an unknown sort, “{diff['model'][:40]}”.")

    def model_name(field: str) -> str | None:
        # Formats 1 and 2 named a link's key, without its value, where it was reissued.
        if field not in sort.model_names and field not in sort.withheld:
            raise UnknownName(f"a diff names a field that no {sort.name} has, “{field[:40]}”.")
        return sort.model_names.get(field)

    if not sort.shares_names(diff):
        diff = with_fields_renamed(diff, model_name)
    return [diff | {"model": sort.model._meta.label_lower}]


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
