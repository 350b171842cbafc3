from typing import Any

from django import forms

from campaigns.commands.decorators import cleaned
from campaigns.models import Row
from campaigns.models.base import LINE_LENGTH, NAME_LENGTH, TEXT_LENGTH
from moves.homebrew.values import with_plain_signs
from moves.rules.words import number

MESSAGE_LENGTH = 5000


class TextField(forms.CharField):
    """Says how far over its limit a text is, in the words of static/js/length.js."""

    def validate(self, value: str) -> None:
        super().validate(value)
        if self.max_length is not None and len(value) > self.max_length:
            over = len(value) - self.max_length
            amount = "1 character" if over == 1 else f"{over:,} characters"
            message = f"That is {amount} too long. It takes at most {self.max_length:,} characters."
            raise forms.ValidationError(message, code="max_length")


class LineField(TextField):
    """One line of text. Breaks that were pasted in become spaces."""

    def __init__(self, max_length: int = LINE_LENGTH, **options: Any) -> None:
        super().__init__(max_length=max_length, **options)

    def to_python(self, value: Any) -> str:
        return " ".join((super().to_python(value) or "").splitlines())


class ProseField(TextField):
    def __init__(self, max_length: int | None = TEXT_LENGTH, **options: Any) -> None:
        super().__init__(max_length=max_length, **options)

    def to_python(self, value: Any) -> str:
        return (super().to_python(value) or "").replace("\r\n", "\n").replace("\r", "\n")


class NumberField(forms.IntegerField):
    def __init__(self, least: int, most: int, **options: Any) -> None:
        message = f"Give a whole number from {number(least)} to {most}."
        messages = dict.fromkeys(("required", "invalid", "min_value", "max_value"), message)
        super().__init__(min_value=least, max_value=most, error_messages=messages, **options)

    def to_python(self, value: Any) -> int | None:
        return super().to_python(with_plain_signs(value) if isinstance(value, str) else value)


def value_in(data: Any, label: str, least: int, most: int) -> int:
    """For a command that carries just one number."""
    form = forms.Form(data)
    form.fields["value"] = NumberField(least, most, label=label)
    return int(cleaned(form)["value"])


class NameForm(forms.Form):
    name = LineField(NAME_LENGTH, label="Name")


class TextForm(forms.Form):
    """One field of a row, exactly as typed: trimming it would move the caret of someone still typing."""

    was = ProseField(max_length=None, required=False, strip=False)

    def __init__(
        self, data: Any, row: Row, path: str, longest: int | None = None, *, keeps_lines: bool = False
    ) -> None:
        """A text with a limit of its own is one line, unless it `keeps_lines`."""
        super().__init__(data)
        field = path.partition(".")[0]
        longest = longest or getattr(row._meta.get_field(field), "max_length", None)
        label = field.replace("_", " ").capitalize()
        field_class = LineField if longest and not keeps_lines else ProseField
        self.fields["text"] = field_class(longest or TEXT_LENGTH, required=False, strip=False, label=label)

    def clean_was(self) -> str | None:
        return str(self.cleaned_data["was"]) if "was" in self.data else None

    def clean_text(self) -> str:
        if "text" not in self.data:
            raise forms.ValidationError("No text was sent.")
        return str(self.cleaned_data["text"])


class PageForm(forms.Form):
    before = forms.IntegerField(min_value=0, max_value=2**62, required=False)


class SwitchForm(forms.Form):
    on = forms.BooleanField(required=False)


class IdForm(forms.Form):
    card = forms.SlugField(required=False)
    target = forms.SlugField(required=False)
    prompt = forms.SlugField(required=False)


class OptionKeyForm(forms.Form):
    value = forms.SlugField(max_length=80, label="Option", required=False)
