from django import forms

from campaigns.forms import JoinForm, Line, NameForm
from campaigns.models.base import NAME_LENGTH


class ConfirmedNameForm(forms.Form):
    # A name that they were warned is already at the table.
    confirmed_name = Line(NAME_LENGTH, required=False)


class AcceptInviteForm(JoinForm, ConfirmedNameForm):
    pass


class RenameForm(NameForm, ConfirmedNameForm):
    pass


class RemovalForm(forms.Form):
    new_invite = forms.BooleanField(required=False)
