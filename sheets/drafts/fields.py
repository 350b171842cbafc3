"""The fields and sections that an editor lays out."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

# How a switch is stored.
ON = "1"
OFF = ""

# A value, its label, and optionally the group that it is listed under.
Choices = Sequence[tuple[str, ...]]


@dataclass(frozen=True)
class Field:
    """A "note" only shows its value. A "deed" is a button that runs the editor's `act`, and a "roll" one with dice."""

    key: str
    label: str
    kind: Literal["line", "text", "select", "number", "switch", "note", "deed", "roll"]
    value: str = ""
    choices: Choices = ()
    hint: str = ""
    least: int = 0
    most: int = 0
    # "player" or "mc". Either may, if it is empty.
    who: str = ""
    # For a switch in a checklist: its words for on and for off, such as "Keep" and "Leave".
    verdicts: tuple[str, str] = ("", "")
    # For a note that reports a roll: the band whose colour it takes.
    band: str = ""

    @property
    def is_typed(self) -> bool:
        return self.kind in ("line", "text")

    @property
    def shown(self) -> str:
        """The value in words."""
        if self.kind == "select":
            return next((choice[1] for choice in self.choices if choice[0] == self.value), "")
        if self.kind == "switch":
            return "Yes" if self.value else "No"
        return self.value


@dataclass(frozen=True)
class Section:
    title: str
    fields: Sequence[Field] = ()
    hint: str = ""
    who: str = ""
    # A list that people add rows to. Its rows' ids are kept under `rows_key`.
    rows_key: str = ""
    rows: Mapping[str, Sequence[Field]] = field(default_factory=dict)
    add: str = ""
    # What a screen reader calls each row, before its number. Without one, it is the title.
    row_name: str = ""
    # What a new row is stored with. A field's default can't change, since older drafts show it and store nothing.
    new_row: Mapping[str, str] = field(default_factory=dict)
    # Each row shows only its first field's value, until it is opened.
    folded: bool = False
    # A few more words for a folded row, by its id.
    summaries: Mapping[str, str] = field(default_factory=dict)
    # Rows that can no longer be removed.
    settled: Collection[str] = ()
    # Its switches are a list to tick through.
    checklist: bool = False
    # A list that belongs to one row, by that row's id.
    inner_lists: Mapping[str, "Section"] = field(default_factory=dict)

    def decided_by(self, who: str) -> "Section":
        """A field or an inner list is decided by whoever decides its section, unless it says otherwise."""

        def owned(fields: Sequence[Field]) -> list[Field]:
            return [replace(each, who=each.who or who) for each in fields]

        return replace(
            self,
            who=who,
            fields=owned(self.fields),
            rows={id: owned(row) for id, row in self.rows.items()},
            inner_lists={id: inner.decided_by(inner.who or who) for id, inner in self.inner_lists.items()},
        )
