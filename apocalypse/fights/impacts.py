"""The fields, in Take harm and in the MC's form, that say that a vehicle is the weapon and how it hits."""

from dataclasses import dataclass, replace
from typing import Any

from django import forms

from campaigns.forms import NumberField
from moves.rules.harm import Blow
from moves.rules.schema import Edition
from sheets.rolls.presenters.fields import FieldOption

IMPACTS = [
    ("", "No"),
    ("glancing", "A glancing hit"),
    ("direct", "A direct hit"),
    ("ram", "A ram or a T-bone"),
]
MOST_MASSIVE, MOST_ADDED = 20, 20


class ImpactForm(forms.Form):
    impact = forms.ChoiceField(choices=IMPACTS, required=False)
    massive = NumberField(0, MOST_MASSIVE, label="Its Massive", required=False)
    added = NumberField(-MOST_ADDED, MOST_ADDED, label="Added harm", required=False)

    def with_impact(self, blow: Blow, rules: Edition) -> Blow:
        """The edition's tables take the place of the harm that was typed."""
        given = self.cleaned_data
        if not (given["impact"] and rules.vehicles):
            return blow
        extras = (("from picks and moves", given["added"]),) if given["added"] else ()
        return replace(blow, harm_type="harm", impact=given["impact"], massive=given["massive"] or 0, extras=extras)


def impact_values(blow: Blow) -> dict[str, Any]:
    """What the fields hold for this blow."""
    if not blow.impact:
        return {"impact": ""}
    return {"impact": blow.impact, "massive": max(blow.massive, 0), "added": blow.added}


@dataclass(frozen=True)
class ImpactFields:
    # Starts each field's name.
    prefix: str
    impacts: list[FieldOption]
    massive: str
    added: str


def present_impact(form: ImpactForm, rules: Edition) -> ImpactFields | None:
    if rules.vehicles is None:
        return None
    chosen = form["impact"].value()
    return ImpactFields(
        prefix=form.add_prefix(""),
        impacts=[FieldOption(value, label, is_chosen=value == chosen) for value, label in IMPACTS],
        massive=form["massive"].value() or "0",
        added=form["added"].value() or "0",
    )
