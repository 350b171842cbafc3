"""A draft stores every field as text, by its key. A row's keys look like "effects.ROW_ID.amount"."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import TypedDict, Unpack

from sheets.drafts.fields import OFF, ON, Choices, Field, Section


class FieldExtras(TypedDict, total=False):
    """As in `Field`."""

    hint: str
    who: str
    verdicts: tuple[str, str]


class ListExtras(TypedDict, total=False):
    """As in `Section`."""

    row_name: str
    hint: str
    new_row: Mapping[str, str]
    folded: bool
    summaries: Mapping[str, str]
    settled: Collection[str]


@dataclass(frozen=True)
class Values:
    """Reads a draft's values, and makes the fields that show them. `within` narrows it to one row."""

    stored: Mapping[str, str]
    prefix: str = ""

    def within(self, rows_key: str, row: str) -> "Values":
        return Values(self.stored, f"{self.prefix}{rows_key}.{row}.")

    def get(self, key: str, default: str = "") -> str:
        return self.stored.get(self.prefix + key, default)

    def has(self, key: str) -> bool:
        return self.prefix + key in self.stored

    def rows(self, key: str) -> dict[str, "Values"]:
        return {row: self.within(key, row) for row in self.get(key).split()}

    def lines(self, key: str) -> list[str]:
        return [line.strip() for line in self.get(key).splitlines() if line.strip()]

    def line(self, key: str, label: str, default: str = "", most: int = 80, **more: Unpack[FieldExtras]) -> Field:
        return Field(self.prefix + key, label, "line", self.get(key, default), most=most, **more)

    def text(self, key: str, label: str, default: str = "", most: int = 4000, **more: Unpack[FieldExtras]) -> Field:
        return Field(self.prefix + key, label, "text", self.get(key, default), most=most, **more)

    def number(self, key: str, label: str, default: int, least: int, most: int, **more: Unpack[FieldExtras]) -> Field:
        return Field(self.prefix + key, label, "number", self.get(key, str(default)), least=least, most=most, **more)

    def switch(self, key: str, label: str, default: bool = False, **more: Unpack[FieldExtras]) -> Field:
        value = self.get(key, ON if default else OFF)
        return Field(self.prefix + key, label, "switch", value, **more)

    def select(self, key: str, label: str, choices: Choices, default: str = "", **more: Unpack[FieldExtras]) -> Field:
        """A value that is no longer among the choices gives way to the default, or else to the first."""
        offered = [choice[0] for choice in choices]
        value = self.get(key, default)
        if offered and value not in offered:
            value = default if default in offered else offered[0]
        return Field(self.prefix + key, label, "select", value, choices, **more)

    def listing(
        self, title: str, key: str, add: str, fields: Callable[["Values"], Sequence[Field]], **more: Unpack[ListExtras]
    ) -> Section:
        rows = {id: fields(row) for id, row in self.rows(key).items()}
        return Section(title, rows_key=self.prefix + key, rows=rows, add=add, **more)
