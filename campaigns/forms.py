from typing import Any

from django import forms

from campaigns.models import Row
from campaigns.models.base import LINE_LENGTH, NAME_LENGTH, TEXT_LENGTH
from moves.rulebook import DEFAULT_EDITION, EDITIONS
from moves.rules.schema import Move
from moves.rules.wording import passages


class Line(forms.CharField):
    """One line of text. Breaks that were pasted in become spaces."""

    def __init__(self, max_length: int = LINE_LENGTH, **options: Any) -> None:
        super().__init__(max_length=max_length, **options)

    def to_python(self, value: Any) -> str:
        return " ".join((super().to_python(value) or "").splitlines())


class Prose(forms.CharField):
    def __init__(self, max_length: int | None = TEXT_LENGTH, **options: Any) -> None:
        super().__init__(max_length=max_length, **options)

    def to_python(self, value: Any) -> str:
        return (super().to_python(value) or "").replace("\r\n", "\n").replace("\r", "\n")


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
    text = Line(label="Message")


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
