from typing import Any

from django import forms

from campaigns.forms import LineField, NumberField
from sheets.ties.ends import End
from sheets.ties.models import LABEL_LENGTH, MOST_OWED, WEB_SPAN
from sheets.ties.queries import Network


class AskForm(forms.Form):
    """What the dialog for a new tie starts with."""

    source = forms.SlugField(required=False)
    debt = forms.BooleanField(required=False)
    secret = forms.BooleanField(required=False)


class TieDetailsForm(forms.Form):
    label = LineField(LABEL_LENGTH, required=False, label="Label")
    mutual = forms.BooleanField(required=False)
    secret = forms.BooleanField(required=False)
    amount = NumberField(1, MOST_OWED, required=False, label="Amount")

    def clean_amount(self) -> int:
        """Only a debt's form has the field."""
        amount: int | None = self.cleaned_data["amount"]
        if amount is None and "amount" in self.data:
            raise forms.ValidationError(self.fields["amount"].error_messages["required"])
        return amount or 0


class NewTieForm(TieDetailsForm):
    source = forms.SlugField(label="From", error_messages={"required": "Choose someone."})
    target = forms.SlugField(label="To", error_messages={"required": "Choose someone."})

    def __init__(self, data: Any, network: Network) -> None:
        super().__init__(data)
        self.network = network

    def clean_source(self) -> End:
        return self._end("source")

    def clean_target(self) -> End:
        return self._end("target")

    def _end(self, field: str) -> End:
        """One that is hidden gets the same answer as one that is gone."""
        end_id = self.cleaned_data[field]
        if end := self.network.find_ends({end_id}).get(end_id):
            return end
        raise forms.ValidationError("They are no longer at the table.")


class EditTieForm(TieDetailsForm):
    turn_around = forms.BooleanField(required=False)


class VersionForm(forms.Form):
    version = forms.SlugField(required=False)


class SpotForm(forms.Form):
    x = NumberField(0, WEB_SPAN, label="Across")
    y = NumberField(0, WEB_SPAN, label="Down")
