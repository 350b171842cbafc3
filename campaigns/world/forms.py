from django import forms

from campaigns.forms import LineField
from campaigns.models.base import NAME_LENGTH


class ClassifyForm(forms.Form):
    """A threat's type and kind, as "Warlord|Slaver"."""

    value = LineField(2 * NAME_LENGTH + 1, label="Type", required=False)

    def clean_value(self) -> tuple[str, str]:
        threat_type, _, kind = self.cleaned_data["value"].partition("|")
        name = LineField(NAME_LENGTH, required=False, strip=False)
        return name.clean(threat_type), name.clean(kind)


class AllyForm(forms.Form):
    value = LineField(NAME_LENGTH, label="Kind of ally", required=False)
