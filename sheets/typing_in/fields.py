"""The kinds of field on the screen, and what was sent for each."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NoReturn

from django import forms

from campaigns.commands.decorators import Invalid, cleaned
from campaigns.forms import LineField, NumberField, ProseField
from campaigns.models.base import LINE_LENGTH


@dataclass(frozen=True)
class Field:
    # It stays the same whatever else is ticked, since the browser keeps what was typed under it.
    name: str
    label: str
    # What it belongs to, where its label doesn't say.
    owner: str = ""
    # Whether a change to it can add fields or take some away.
    reshapes: bool = False

    @property
    def full_label(self) -> str:
        return f"{self.owner}: {self.label}" if self.owner else self.label


@dataclass(frozen=True)
class Words(Field):
    most: int = LINE_LENGTH
    has_lines: bool = False
    placeholder: str = ""
    at_first: str = ""

    @property
    def keeps_lines(self) -> bool:
        """A field for one line would run together any lines that were written earlier."""
        return self.has_lines or "\n" in self.at_first


@dataclass(frozen=True)
class Number(Field):
    least: int = 0
    most: int = 9
    placeholder: str = "0"
    at_first: str = ""


@dataclass(frozen=True)
class Tick(Field):
    detail: str = ""
    at_first: bool = False


@dataclass(frozen=True, kw_only=True)
class Menu(Field):
    # Under each heading, labels by their values. An empty heading isn't shown.
    groups: Mapping[str, Mapping[str, str]]
    at_first: str = ""


class Answers:
    """A field that wasn't sent has the value that it starts with. One that makes no sense is refused by name."""

    def __init__(self, data: Mapping[str, Any]) -> None:
        self.data = data

    def was_sent(self, field: Field) -> bool:
        return field.name in self.data

    def is_filled(self, name: str) -> bool:
        return bool(self.data.get(name, "").strip())

    def is_ticked(self, tick: Tick) -> bool:
        return self.is_filled(tick.name) if self.was_sent(tick) else tick.at_first

    def words(self, field: Words) -> str:
        kind = ProseField if field.keeps_lines else LineField
        return str(self._cleaned(field, kind(field.most, required=False), field.at_first))

    def lines(self, field: Words) -> list[str]:
        return [line.strip() for line in self.words(field).splitlines() if line.strip()]

    def number(self, field: Number) -> int | None:
        value = self._cleaned(field, NumberField(field.least, field.most, required=False), field.at_first)
        return None if value is None else int(value)

    def choice_if_offered(self, menu: Menu) -> str | None:
        """For laying out. What the browser has kept may have left the menu since."""
        value = str(self.data.get(menu.name, menu.at_first))
        return value if not value or any(value in group for group in menu.groups.values()) else None

    def choice(self, menu: Menu) -> str:
        value = self.choice_if_offered(menu)
        if value is None:
            self.refuse(menu, "That isn’t on this table. Choose again.")
        return value

    def refuse(self, field: Field, cause: str) -> NoReturn:
        form = _form_of(field, forms.CharField(required=False), "")
        form.add_error(field.name, cause)
        raise Invalid(form)

    def _cleaned(self, field: Field, checker: forms.Field, at_first: str) -> Any:
        return cleaned(_form_of(field, checker, self.data.get(field.name, at_first)))[field.name]


def _form_of(field: Field, checker: forms.Field, value: str) -> forms.Form:
    form = forms.Form({field.name: value})
    checker.label = field.full_label
    form.fields[field.name] = checker
    return form


def row_names(answers: Answers, stem: str, most: int, spare: int = 1) -> list[str]:
    """For a list that grows as it is filled in: every row up to the last in use, and some to spare."""
    names = [f"{stem}_{place}" for place in range(most)]
    in_use = max((place + 1 for place, name in enumerate(names) if answers.is_filled(name)), default=0)
    return names[: in_use + spare]
