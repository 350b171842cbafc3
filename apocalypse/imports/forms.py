from django import forms

from campaigns.forms import ProseField

MOST_PASTED = 200_000


class LinkForm(forms.Form):
    link = ProseField(MOST_PASTED, label="Links", error_messages={"required": "Paste a character’s link."})
