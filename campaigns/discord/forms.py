from django import forms
from django.conf import settings

from campaigns.discord.addresses import checked_address
from moves.rules.errors import Refused


class WebhookForm(forms.Form):
    url = forms.CharField(label="Webhook address")

    def clean_url(self) -> str:
        try:
            return str(checked_address(self.cleaned_data["url"], settings.WEBHOOK_ORIGINS))
        except Refused as refusal:
            raise forms.ValidationError(str(refusal)) from None
