from django import forms

from campaigns.house_rules.custom_content import MOST_ENTRIES
from campaigns.models.base import LINE_LENGTH


class LibraryForm(forms.Form):
    q = forms.CharField(required=False, max_length=LINE_LENGTH, label="Search")
    most = forms.IntegerField(required=False, min_value=1, max_value=MOST_ENTRIES, label="How many")
