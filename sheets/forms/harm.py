from django import forms

from campaigns.forms import Number
from moves.rules.harm import MIDNIGHT, Blow, Working, work_out
from sheets.forms.fields import CharacterField, Places, TableForm
from sheets.models import Character

HARM_TYPES = [("harm", "Harm"), ("s", "s-harm (stuns)"), ("psi", "Ψ-harm (psychic)"), ("environ", "Environ")]


class HarmForm(TableForm):
    amount = Number(0, 20, label="Harm")
    harm_type = forms.ChoiceField(choices=HARM_TYPES, required=False)
    ap = forms.BooleanField(required=False)
    attacker = CharacterField(label="From", required=False)
    their_size = Number(0, 3, required=False)
    own_size = Number(0, 3, required=False)
    armor = Places()

    def working_for(self, character: Character) -> Working:
        given = self.cleaned_data
        blow = Blow(given["amount"], given["ap"], given["harm_type"] or "harm", given["their_size"] or 0)
        return work_out(blow, character.sheet.armor(given["armor"]), given["own_size"] or 0)


class HealForm(TableForm):
    segments = Number(0, MIDNIGHT, label="Segments")
    healer = CharacterField(label="Tended by", required=False)
    stabilize = forms.BooleanField(required=False)
