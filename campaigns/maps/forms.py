import re
from typing import Any

from django import forms

from campaigns.forms import LineField, NumberField
from campaigns.maps.actions import MOST_LABELS, MOST_STROKES, Point
from campaigns.maps.models import SHEET_HEIGHT, SHEET_WIDTH, Colour
from campaigns.models.base import NAME_LENGTH
from campaigns.world.pages.queries import WITH_PAGES

MOST_POINTS = 500
POINT = re.compile(r"([0-9]{1,4}),([0-9]{1,4})")


class PointsField(forms.CharField):
    def clean(self, value: Any) -> list[Point]:
        words = super().clean(value).split()
        if not 2 <= len(words) <= MOST_POINTS:
            raise forms.ValidationError(f"A stroke has from 2 to {MOST_POINTS} points, and that has {len(words):,}.")
        return [self._read_point(word) for word in words]

    def _read_point(self, word: str) -> Point:
        found = POINT.fullmatch(word)
        if not found or int(found[1]) > SHEET_WIDTH or int(found[2]) > SHEET_HEIGHT:
            raise forms.ValidationError(f"Each point must be on the map, from 0,0 to {SHEET_WIDTH},{SHEET_HEIGHT}.")
        return Point(int(found[1]), int(found[2]))


class StrokeForm(forms.Form):
    points = PointsField()
    colour = forms.ChoiceField(label="Color", choices=Colour.choices)


class EraseForm(forms.Form):
    # One field, as Django refuses a form with more than a thousand.
    ids = forms.CharField(label="What to erase")

    def clean_ids(self) -> list[str]:
        ids: list[str] = self.cleaned_data["ids"].split()
        if len(ids) > MOST_STROKES + MOST_LABELS:
            raise forms.ValidationError("That is more than a map holds.")
        return ids


class UndoForm(forms.Form):
    # A command's id. Without one, the seat's latest change is meant.
    takes_back = forms.SlugField(required=False)


class PointForm(forms.Form):
    x = NumberField(0, SHEET_WIDTH, label="Across")
    y = NumberField(0, SHEET_HEIGHT, label="Down")


class LabelForm(forms.Form):
    text = LineField(NAME_LENGTH, label="Label")
    colour = forms.ChoiceField(label="Color", choices=Colour.choices)


class PinForm(forms.Form):
    """Names a `target`, or gives the `name` and `sort` of a new one."""

    target = forms.SlugField(required=False)
    name = LineField(NAME_LENGTH, label="Name", required=False)
    sort = forms.ChoiceField(choices=[(sort, sort) for sort in WITH_PAGES], required=False)
    secret = forms.BooleanField(required=False)

    def clean(self) -> None:
        given = self.cleaned_data
        if not self.errors and not given["target"] and not (given["name"] and given["sort"]):
            self.add_error("name", "Type a name, or choose from the list.")
