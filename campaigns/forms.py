from typing import Any

from django import forms

from campaigns.commands import cleaned
from campaigns.models import Row
from campaigns.models.base import LINE_LENGTH, NAME_LENGTH, TEXT_LENGTH
from moves.rulebook import DEFAULT_EDITION, EDITIONS
from moves.rules.schema import Move
from moves.rules.wording import passages
from moves.rules.words import number

MESSAGE_LENGTH = 5000


class Text(forms.CharField):
    """Says how far over its limit a text is, in the words of static/js/length.js."""

    def validate(self, value: str) -> None:
        super().validate(value)
        if self.max_length is not None and len(value) > self.max_length:
            over = len(value) - self.max_length
            amount = "1 character" if over == 1 else f"{over:,} characters"
            message = f"That is {amount} too long. It takes at most {self.max_length:,} characters."
            raise forms.ValidationError(message, code="max_length")


class Line(Text):
    """One line of text. Breaks that were pasted in become spaces."""

    def __init__(self, max_length: int = LINE_LENGTH, **options: Any) -> None:
        super().__init__(max_length=max_length, **options)

    def to_python(self, value: Any) -> str:
        return " ".join((super().to_python(value) or "").splitlines())


class Prose(Text):
    def __init__(self, max_length: int | None = TEXT_LENGTH, **options: Any) -> None:
        super().__init__(max_length=max_length, **options)

    def to_python(self, value: Any) -> str:
        return (super().to_python(value) or "").replace("\r\n", "\n").replace("\r", "\n")


class Number(forms.IntegerField):
    def __init__(self, least: int, most: int, **options: Any) -> None:
        message = f"Give a whole number from {number(least)} to {most}."
        messages = dict.fromkeys(("required", "invalid", "min_value", "max_value"), message)
        super().__init__(min_value=least, max_value=most, error_messages=messages, **options)

    def to_python(self, value: Any) -> int | None:
        return super().to_python(value.replace("−", "-") if isinstance(value, str) else value)


def value_in(data: Any, label: str, least: int, most: int) -> int:
    """For a command that carries just one number."""
    form = forms.Form(data)
    form.fields["value"] = Number(least, most, label=label)
    return int(cleaned(form)["value"])


class NameForm(forms.Form):
    name = Line(NAME_LENGTH, label="Name")


class StartForm(forms.Form):
    name = Line(NAME_LENGTH, label="Table name", error_messages={"required": "Give your table a name."})
    edition = forms.ChoiceField(choices=[(key, key) for key in EDITIONS], required=False)

    def clean_edition(self) -> str:
        return str(self.cleaned_data["edition"] or DEFAULT_EDITION)


class JoinForm(forms.Form):
    name = Line(
        NAME_LENGTH, label="Your name", error_messages={"required": "Type the name that the table knows you by."}
    )
    command = forms.SlugField(max_length=64, required=False)


class MessageForm(forms.Form):
    text = Line(MESSAGE_LENGTH, label="Message")


class TextForm(forms.Form):
    """One field of a row, exactly as typed: trimming it would move the caret of someone still typing."""

    was = Prose(max_length=None, required=False, strip=False)

    def __init__(self, data: Any, row: Row, path: str, longest: int | None = None) -> None:
        super().__init__(data)
        field = path.partition(".")[0]
        longest = longest or getattr(row._meta.get_field(field), "max_length", None)
        kind, length = (Line, longest) if longest else (Prose, TEXT_LENGTH)
        self.fields["text"] = kind(length, required=False, strip=False, label=field.replace("_", " ").capitalize())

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


class WordingForm(forms.Form):
    """A passage left empty goes back to the usual words."""

    def __init__(self, data: Any, move: Move) -> None:
        super().__init__(data)
        for path, label, text in passages(move):
            short = path in ("name", "when")
            self.fields[path] = (Line if short else Prose)(
                120 if short else 5000, label=label, initial=text, required=False
            )


class WhisperForm(forms.Form):
    text = Prose(MESSAGE_LENGTH, label="Message")


class BoundaryForm(forms.Form):
    text = Line(label="Subject")
    off_screen = forms.BooleanField(required=False)


class FunForm(forms.Form):
    ANSWERS = ("Yes", "Mostly", "Not really")

    answer = forms.ChoiceField(choices=[(answer, answer) for answer in ANSWERS], required=False)
    comment = Prose(MESSAGE_LENGTH, label="Anything else", required=False)


class ClassifyForm(forms.Form):
    """A threat's type and kind, as "Warlord|Slaver"."""

    value = Line(2 * NAME_LENGTH + 1, label="Type", required=False)

    def clean_value(self) -> tuple[str, str]:
        type, _, kind = self.cleaned_data["value"].partition("|")
        name = Line(NAME_LENGTH, required=False, strip=False)
        return name.clean(type), name.clean(kind)


class IdForm(forms.Form):
    card = forms.SlugField(required=False)
    target = forms.SlugField(required=False)
    prompt = forms.SlugField(required=False)


class OptionKeyForm(forms.Form):
    value = forms.SlugField(max_length=80, label="Option", required=False)
