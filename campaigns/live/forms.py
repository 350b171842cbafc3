from django import forms


class StaleRegionsForm(forms.Form):
    screen = forms.CharField(required=False)
    subject = forms.CharField(required=False)
    # Of the regions' elements, with spaces between.
    ids = forms.CharField(required=False)
