from django import forms

from campaigns.forms import ProseField

# About 3,500 words: room for a long turn of play by post.
POST_LENGTH = 20_000


class SpeakerForm(forms.Form):
    # The id of a character or an NPC. Without one, the seat speaks as itself.
    speaker = forms.SlugField(required=False, label="Speaker")


class MessageForm(SpeakerForm):
    text = ProseField(POST_LENGTH, label="Message")


class EditForm(forms.Form):
    text = ProseField(POST_LENGTH, label="Message")
    # The `version_of` the message when the form was drawn.
    version = forms.SlugField(label="Version", error_messages={"required": "Open the message again to edit it."})
