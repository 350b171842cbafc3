from django import forms

from campaigns.forms import LineField
from campaigns.models.base import NAME_LENGTH
from campaigns.tables.time_zones import known_name
from moves.rulebook import default_key, edition_keys


class StartForm(forms.Form):
    name = LineField(NAME_LENGTH, label="Table name", error_messages={"required": "Give your table a name."})
    edition = forms.ChoiceField(choices=lambda: [(key, key) for key in edition_keys()], required=False)
    time_zone = forms.CharField(required=False)

    def clean_edition(self) -> str:
        return str(self.cleaned_data["edition"] or default_key())

    def clean_time_zone(self) -> str:
        """The browser fills it in, so a name that isn't known is no reason to refuse the table."""
        return known_name(self.cleaned_data["time_zone"])


class TimeZoneForm(forms.Form):
    value = forms.CharField(label="Time zone")

    def clean_value(self) -> str:
        name = known_name(self.cleaned_data["value"])
        if not name:
            raise forms.ValidationError("This server doesn’t know that time zone. Choose another city near you.")
        return name
