from django import forms

from campaigns.forms import LineField, NumberField
from sheets.bounds import MOST_HOLD
from sheets.rolls.forms import BONUS_LABEL_LENGTH, AmountForm


class BonusForm(AmountForm):
    ongoing = forms.BooleanField(required=False)
    situational = forms.BooleanField(required=False)


class HoldForm(forms.Form):
    points = NumberField(1, MOST_HOLD, label="Hold")
    label = LineField(BONUS_LABEL_LENGTH, label="What for")
