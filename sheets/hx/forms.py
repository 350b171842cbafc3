from django import forms

from campaigns.forms import NumberField
from sheets.characters.fields import CharacterField, TableForm


class VolunteerForm(TableForm):
    volunteer = CharacterField(label="Who")
    place = NumberField(0, 99)


class MatchForm(TableForm):
    other = CharacterField(label="Who they are")


class LinkForm(MatchForm):
    keep = forms.ChoiceField(
        label="Which Hx stands", choices={"outsider": "The outsider’s", "other": "The character’s"}, required=False
    )
