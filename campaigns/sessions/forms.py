from datetime import date

from django import forms
from django.core.validators import MinValueValidator

from campaigns.forms import MESSAGE_LENGTH, ProseField

EARLIEST_DATE = date(1970, 1, 1)


class FunForm(forms.Form):
    ANSWERS = ("Yes", "Mostly", "Not really")

    answer = forms.ChoiceField(choices=[(answer, answer) for answer in ANSWERS], required=False)
    comment = ProseField(MESSAGE_LENGTH, label="Anything else", required=False)


class DateForm(forms.Form):
    PROBLEM = f"Give a whole date, with a year from {EARLIEST_DATE.year} on."

    value = forms.DateField(
        label="Date",
        input_formats=["%Y-%m-%d"],
        validators=[MinValueValidator(EARLIEST_DATE)],
        error_messages=dict.fromkeys(("required", "invalid", "min_value"), PROBLEM),
    )
