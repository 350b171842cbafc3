from typing import Any

from django import forms

from campaigns.commands import cleaned
from campaigns.models import Table
from moves.rules.words import number
from sheets.models import Character


class Number(forms.IntegerField):
    def __init__(self, least: int, most: int, **options: Any) -> None:
        message = f"Give a whole number from {number(least)} to {most}."
        messages = dict.fromkeys(("required", "invalid", "min_value", "max_value"), message)
        super().__init__(min_value=least, max_value=most, error_messages=messages, **options)

    def to_python(self, value: Any) -> int | None:
        return super().to_python(value.replace("−", "-") if isinstance(value, str) else value)


class CharacterField(forms.SlugField):
    """One of a table's characters. `TableForm` tells it which table."""

    table: Table

    def clean(self, value: Any) -> Character | None:
        if not (id := super().clean(value)):
            return None
        if character := self.table.characters.filter(id=id).first():
            return character
        raise forms.ValidationError("They are no longer at the table.")


class TableForm(forms.Form):
    def __init__(self, data: Any, table: Table) -> None:
        super().__init__(data)
        self.table = table
        for field in self.fields.values():
            if isinstance(field, CharacterField):
                field.table = table


class Places(forms.TypedMultipleChoiceField):
    """Ticked boxes, by their places in a list."""

    def __init__(self) -> None:
        super().__init__(choices=[(place, "") for place in range(100)], coerce=int, required=False)


def value_in(data: Any, label: str, least: int, most: int) -> int:
    """For a command that carries just one number."""
    form = forms.Form(data)
    form.fields["value"] = Number(least, most, label=label)
    return int(cleaned(form)["value"])
