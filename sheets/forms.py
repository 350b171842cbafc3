from typing import Any

from django import forms

from campaigns.forms import Line
from moves.rules.dice import Dice
from moves.rules.words import number


class Number(forms.IntegerField):
    def __init__(self, least: int, most: int, **options: Any) -> None:
        message = f"Give a whole number from {number(least)} to {most}."
        messages = dict.fromkeys(("required", "invalid", "min_value", "max_value"), message)
        super().__init__(min_value=least, max_value=most, error_messages=messages, **options)

    def to_python(self, value: Any) -> int | None:
        return super().to_python(value.replace("−", "-") if isinstance(value, str) else value)


class ValueForm(forms.Form):
    def __init__(self, data: Any, label: str, least: int, most: int) -> None:
        super().__init__(data)
        self.fields["value"] = Number(least, most, label=label)


class SwitchForm(forms.Form):
    on = forms.BooleanField(required=False)


class DiceForm(forms.Form):
    """Both dice, from people who rolled real ones, or neither."""

    die1 = Number(1, 6, label="First die", required=False)
    die2 = Number(1, 6, label="Second die", required=False)

    def clean(self) -> dict[str, Any]:
        first, second = self.cleaned_data.get("die1"), self.cleaned_data.get("die2")
        if not self.errors and (first is None) != (second is None):
            raise forms.ValidationError("Give both dice.")
        dice: Dice | None = (first, second) if first and second else None
        return {**self.cleaned_data, "dice": dice}


class HarmForm(forms.Form):
    amount = Number(0, 20, label="Harm")
    ap = forms.BooleanField(required=False)


class BonusForm(forms.Form):
    amount = Number(-9, 9, label="Amount")
    label = Line(120, label="What for", required=False)
    ongoing = forms.BooleanField(required=False)
    situational = forms.BooleanField(required=False)

    def clean_amount(self) -> int:
        if not self.cleaned_data["amount"]:
            raise forms.ValidationError("A bonus of 0 would change nothing.")
        return int(self.cleaned_data["amount"])
