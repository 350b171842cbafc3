from typing import Any

from django import forms

from apocalypse.fights import attacks
from apocalypse.fights.aims import Aim
from apocalypse.fights.attacks import Attack
from apocalypse.fights.impacts import ImpactForm
from apocalypse.fights.ranks import PLACES, Member, has_ranks
from campaigns.forms import NumberField
from moves.rules.harm import Blow
from moves.rules.schema import Edition
from sheets.bounds import MOST_HARM
from sheets.characters.fields import CharacterField, Places, TableForm
from sheets.characters.queries import prefetch_sheets
from sheets.harm.fighters import Target, gangs_and_rides
from sheets.models import Character, Roll
from sheets.vehicles import borrowing

HARM_TYPES = [("harm", "Harm"), ("s", "s-harm (stuns)"), ("psi", "Ψ-harm (psychic)"), ("environ", "Environ")]
V_HARM = ("v", "V-harm (jolts a vehicle)")


def harm_types_in(rules: Edition) -> list[tuple[str, str]]:
    return [*HARM_TYPES, V_HARM] if rules.vehicles else HARM_TYPES


class HarmForm(TableForm, ImpactForm):
    """A player takes harm: from nowhere in particular, from someone's card, or in return for their own."""

    amount = NumberField(0, MOST_HARM, label="Harm")
    ap = forms.BooleanField(required=False)
    attacker = CharacterField(label="From", required=False)
    their_size = NumberField(0, 3, required=False)
    own_size = NumberField(0, 3, required=False)
    armor = Places()
    apart = forms.BooleanField(required=False)
    past_the_machine = forms.BooleanField(required=False)
    outsized = forms.BooleanField(required=False)
    in_battle = forms.BooleanField(required=False)
    # Where they are, when their gang takes it.
    place = forms.ChoiceField(choices=list(PLACES.items()), required=False)

    def __init__(self, data: Any, character: Character) -> None:
        super().__init__(data, character.table)
        self.character = character
        prefetch_sheets(character.table, [character])
        self.fields["harm_type"] = forms.ChoiceField(choices=harm_types_in(character.table.rules), required=False)
        takers: list[Target] = [character, *gangs_and_rides(character), *character.lost_swords.filter(building=False)]
        takers += borrowing.in_use_by(character)
        self.takers = {taker.id: taker for taker in takers}
        self.fields["taker"] = forms.ChoiceField(
            choices=[(taker.id, taker.title) for taker in takers],
            required=False,
            label="Who takes it",
            error_messages={"invalid_choice": "That is no longer theirs."},
        )

    def _attack(self, known: Attack | None, answers: Roll | None) -> Attack:
        """The typed numbers, with what only a known attack can add: its weapon, and the Lost Sword behind it."""
        given = self.cleaned_data
        blow = Blow(given["amount"], given["ap"], given["harm_type"] or "harm", given["their_size"] or 0)
        blow = self.with_impact(blow, self.character.table.rules)
        if known and known.hand == given["attacker"]:
            return attacks.with_numbers(known, blow)
        # Harm taken from a card is that card's, whoever they say that it came from.
        card = known.card if known and not answers else None
        return Attack(blow, given["attacker"], card=card)

    def aim(self, known: Attack | None = None, answers: Roll | None = None) -> Aim:
        given = self.cleaned_data
        taker = self.takers.get(given["taker"], self.character)
        is_in_it = given["place"] and has_ranks(taker)
        fighters = [self.character, *filter(None, [given["attacker"]])]
        return Aim(
            self._attack(known, answers),
            taker,
            in_battle=[each.id for each in fighters] if given["in_battle"] else [],
            members=[Member(self.character, given["place"] == "in_the_ranks")] if is_in_it else [],
            answers=answers,
            is_apart=given["apart"],
            size=given["own_size"],
            armor_offers=given["armor"],
            taken_by=self.character,
            outsized=[self.character.id] if given["outsized"] else [],
            past_lost_sword=given["past_the_machine"],
        )
