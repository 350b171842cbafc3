from django import forms


class ReadForm(forms.Form):
    position = forms.IntegerField(min_value=0)
