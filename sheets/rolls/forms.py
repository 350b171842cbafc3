from typing import Any

from django import forms

from campaigns.commands.decorators import cleaned
from campaigns.forms import LineField, NumberField, SwitchForm
from moves.rules.dice import Band
from moves.rules.driving import NamedVehicles
from moves.rules.schema import Move
from sheets.bounds import MOST_BONUS, MOST_HARM
from sheets.characters.fields import CharacterField, Places, TableForm
from sheets.harm import harm_moves
from sheets.models import Character
from sheets.rolls import dice
from sheets.rolls.actions.answers import Answers
from sheets.rolls.actions.choosing import Reading
from sheets.rolls.actions.lines import LONGEST_LINE
from sheets.rolls.targets import find_target
from sheets.vehicles.forms import VehiclesForm
from sheets.vehicles.v_harm_offers import likely_attacker_id, likely_vehicles

BONUS_LABEL_LENGTH = 120
# The answer to a move's own question. Hold may be labelled with it, after the move's name and total, in one line.
HOW_LENGTH = 400
# The answer to a question that was picked on a card.
ANSWER_LENGTH = 2000


class DiceForm(TableForm):
    """Both dice, from people who rolled real ones, or neither. Any roll may bring a line."""

    line = LineField(LONGEST_LINE, label="What you do", required=False)
    die1 = NumberField(1, 6, label="First die", required=False)
    die2 = NumberField(1, 6, label="Second die", required=False)

    def clean(self) -> dict[str, Any]:
        first = self.cleaned_data.get("die1")
        second = self.cleaned_data.get("die2")
        if not self.errors and (first is None) != (second is None):
            raise forms.ValidationError("Give both dice.")
        if first and second:
            return {**self.cleaned_data, "dice": (first, second), "real_dice": True}
        return {**self.cleaned_data, "dice": dice.throw(), "real_dice": False}


class MoveForm(DiceForm):
    way = forms.SlugField(required=False)
    target = forms.SlugField(label="Who", required=False)
    reply_to = forms.SlugField(required=False)
    how = LineField(label="How", required=False)
    amount = NumberField(0, MOST_HARM, label="Amount", required=False)
    trapping = forms.SlugField(required=False)
    gigs = Places()
    variant = LineField(required=False)
    no_roll = forms.BooleanField(required=False)
    crisis = forms.BooleanField(required=False)

    def answers(self, character: Character, move: Move, prompt_id: str = "") -> Answers:
        given = self.cleaned_data
        target_id = given["target"] if "target" in self.data else likely_attacker_id(character, move, prompt_id)
        target, named = find_target(character, move, target_id)
        amount = given["amount"]
        if amount is None:
            amount = harm_moves.amount_offered(character, move, prompt_id)
        return Answers(
            way=given["way"],
            target=target,
            named=named,
            reply_to=given["reply_to"],
            how=given["how"],
            line=given["line"],
            amount=amount or 0,
            prompt_id=prompt_id,
            trapping=given["trapping"],
            gigs=given["gigs"],
            vehicles=self._vehicles(character, move, prompt_id),
            variant=given["variant"],
            no_roll=given["no_roll"],
            band=Band.MISS if given["crisis"] else None,
        )

    def as_sent(self) -> list[tuple[str, str]]:
        """For a question before the roll to send again. The browser keeps the line until a roll takes it."""
        posted: Any = self.data
        return [(name, value) for name in self.fields if name != "line" for value in posted.getlist(name)]

    def _vehicles(self, character: Character, move: Move, prompt_id: str) -> NamedVehicles | None:
        if not move.vehicles:
            return None
        form = VehiclesForm(self.data)
        cleaned(form)
        return form.named(character, move, likely_vehicles(character, move, prompt_id))


class StepInForm(MoveForm):
    character = CharacterField(label="Who steps in")


class ReadingForm(forms.Form):
    """Sent with a move, from the dialog about stealth."""

    against = forms.CharField(required=False)
    reading = forms.CharField(required=False)

    def given_reading(self) -> Reading | None:
        """None if that dialog hasn't been answered. An empty `against` is an answer."""
        if "against" not in self.data:
            return None
        given = cleaned(self)
        return Reading(lost_sword_id=given["against"], method=given["reading"])


class PickForm(forms.Form):
    choice = NumberField(0, 99)
    place = NumberField(0, 999, required=False)
    # For an option that names an ally: who, or the card of theirs that it goes onto.
    ally = forms.SlugField(label="Who", required=False)
    onto = forms.SlugField(required=False)

    def clean(self) -> dict[str, Any]:
        """`words` comes once for each blank in the option."""
        posted: Any = self.data
        words = [LineField(required=False).clean(word) for word in posted.getlist("words")]
        return {**self.cleaned_data, "words": words}


class OptionForm(SwitchForm):
    place = NumberField(0, 999)


class AmountForm(forms.Form):
    amount = NumberField(-MOST_BONUS, MOST_BONUS, label="Amount")
    label = LineField(BONUS_LABEL_LENGTH, label="What for", required=False)

    def clean_amount(self) -> int:
        if not self.cleaned_data["amount"]:
            raise forms.ValidationError("0 would change nothing.")
        return int(self.cleaned_data["amount"])


class TargetForm(forms.Form):
    target = forms.SlugField(label="Who", required=False)


class WeaponForm(forms.Form):
    weapon = forms.CharField(label="Weapon", required=False, strip=False)


class LineForm(forms.Form):
    line = LineField(LONGEST_LINE, label="What they do", required=False)
    was = forms.CharField(required=False, strip=False)

    def clean_line(self) -> str:
        if "line" not in self.data:
            raise forms.ValidationError("No line was sent.")
        return str(self.cleaned_data["line"])

    def clean_was(self) -> str | None:
        return str(self.cleaned_data["was"]) if "was" in self.data else None


class VariantForm(forms.Form):
    variant = LineField(label="Variant")
