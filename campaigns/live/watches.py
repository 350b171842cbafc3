"""What a region watches, and whether some events changed it."""

from collections.abc import Collection, Iterable, Mapping

from django.apps import apps
from django.core.exceptions import ImproperlyConfigured
from django.db.models import JSONField

from campaigns.events.diffs import Diff, field_names
from campaigns.events.kinds import is_declared
from campaigns.models import Row

# In place of a field's name: any change to a row, and a row being made or deleted.
ANY = "*"
EXISTS = "exists"
# In place of a model's name: any new event that the viewer may see, and anyone's connecting or leaving.
# The fields of the first are the kinds of event.
LOG_ENTRY = "entry"
PRESENCE = "presence"

# Fields by model, named as diffs name them: {"character": {"harm", "seat_id", "marks.cool"}}.
Watches = Mapping[str, Collection[str]]
FieldsByModel = dict[str, set[str]]


def check_watches(region_name: str, watches: Watches) -> None:
    """A misspelt name would match no change, and leave pages stale without a word."""
    models = {model._meta.model_name: model for model in apps.get_models() if issubclass(model, Row)}
    for model_name, paths in watches.items():
        if model_name == LOG_ENTRY:
            unknown = {kind for kind in paths if kind != ANY and not is_declared(kind)}
        elif model_name == PRESENCE:
            unknown = set(paths) - {ANY}
        elif model_name in models:
            unknown = {path for path in paths if not _can_change(models[model_name], path)}
        else:
            raise ImproperlyConfigured(f"The {region_name} region watches {model_name}, but there is no such model.")
        if unknown:
            raise ImproperlyConfigured(
                f"The {region_name} region watches {model_name}.{min(unknown)}, but there is no such field."
            )


def _can_change(model: type[Row], path: str) -> bool:
    if path in (ANY, EXISTS):
        return True
    fields = {field.attname: field for field in model._meta.fields}
    name, _, key = path.partition(".")
    if name in model.kept_apart:
        return True
    if key:
        return isinstance(fields.get(name), JSONField)
    return name in fields


class ChangedFields:
    """What some events changed: at the whole table, and within each thing that the changed rows are part of."""

    def __init__(self, diffs: Iterable[Diff]) -> None:
        self.anywhere: FieldsByModel = {}
        self.within: dict[str, FieldsByModel] = {}
        # Of each changed row itself, by its id.
        self.rows: dict[str, FieldsByModel] = {}
        self.diffs = list(diffs)
        for diff in self.diffs:
            model_name = diff["model"].partition(".")[2]
            fields = _fields_in(diff)
            self.add(model_name, fields, diff["part_of"])
            self.rows.setdefault(diff["id"], {}).setdefault(model_name, {ANY}).update(fields)

    def add(self, model_name: str, fields: set[str], part_of: Iterable[str] = ()) -> None:
        self.anywhere.setdefault(model_name, {ANY}).update(fields)
        for owner_id in part_of:
            self.within.setdefault(owner_id, {}).setdefault(model_name, {ANY}).update(fields)

    def replace(self, model_name: str, field: str, other_field: str) -> None:
        """For regions that watch the whole table."""
        fields = self.anywhere.get(model_name, set())
        if field in fields:
            fields.remove(field)
            fields.add(other_field)

    def fields_of(self, row: Row) -> Collection[str]:
        """Those of the row itself, and not of its parts."""
        return self.within.get(row.id, {}).get(row._meta.model_name or "", ())

    def match_anywhere(self, watches: Watches) -> bool:
        return _match(self.anywhere, watches)

    def match_within(self, owner_id: str, watches: Watches) -> bool:
        return _match(self.within.get(owner_id, {}), watches)

    def match_row(self, row_id: str, model_name: str, fields: Collection[str]) -> bool:
        return _match(self.rows.get(row_id, {}), {model_name: fields})


def _fields_in(diff: Diff) -> set[str]:
    if not (diff["before"] and diff["after"]):
        return {EXISTS}
    # Both "marks" and "marks.cool", so that a region can watch either.
    return {*diff["after"], *field_names(diff["after"])}


def _match(changed: FieldsByModel, watches: Watches) -> bool:
    for model_name in changed.keys() & watches.keys():
        if not changed[model_name].isdisjoint(watches[model_name]):
            return True
    return False
