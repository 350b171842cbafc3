"""Reads each side of the MC's harm form as a list of aims."""

from dataclasses import replace
from typing import Any

from django import forms

from apocalypse.fights import attacks
from apocalypse.fights.aims import Aim
from apocalypse.fights.attacks import Attack, Attacker
from apocalypse.fights.cards import fights_on
from apocalypse.fights.forms import harm_types_in
from apocalypse.fights.impacts import ImpactForm
from apocalypse.fights.ranks import Member, has_ranks
from campaigns.forms import LineField, NumberField
from campaigns.models import Threat
from moves.rules.harm import SIZES, Blow
from sheets.bounds import MOST_HARM
from sheets.harm.fighters import Fighters, Scenery, Target, owner_of
from sheets.models import Character, Roll
from sheets.vehicles.queries import in_charge_of

BODIES = (("", "No"), ("purpose", "on purpose"), ("accident", "by accident"))
# Each is one field for both sides.
OUTSIZED, IN_BATTLE = "both-outsized", "both-in_battle"
GONE = {"invalid_choice": "One of them is no longer at the table."}
MOST_SCENERY_ARMOR = 20
MOST_SCENERY_MASSIVE = 9


class Ticks(forms.Field):
    """The values of ticked boxes. One that no longer applies to anything simply has no effect."""

    widget = forms.MultipleHiddenInput

    def __init__(self) -> None:
        super().__init__(required=False)

    def clean(self, value: Any) -> list[str]:
        return list(value or ())


class SideForm(ImpactForm):
    # What its fields' names start with.
    side = "out"
    is_return = False

    amount = NumberField(0, MOST_HARM, label="Harm")
    less = NumberField(0, MOST_HARM, label="Less", required=False)
    ap = forms.BooleanField(required=False)
    weapon = LineField(200, required=False)
    weapon_id = forms.SlugField(required=False)
    size = NumberField(0, len(SIZES) - 1, required=False)
    target_size = NumberField(0, len(SIZES) - 1, required=False)
    left_out = forms.BooleanField(required=False)

    body = forms.ChoiceField(choices=BODIES, required=False)
    shuts_down = forms.BooleanField(required=False)
    past_laminate = forms.BooleanField(required=False)
    scenery_armor = NumberField(0, MOST_SCENERY_ARMOR, label="Its armor", required=False)
    scenery_massive = NumberField(0, MOST_SCENERY_MASSIVE, label="Its Massive", required=False)

    # By the target's id, and for the first three, then by which of its offers or systems, or by who is inside.
    armor = Ticks()
    disables = Ticks()
    inside = Ticks()
    reaches_pilot = Ticks()
    past_the_machine = Ticks()
    apart = Ticks()
    dies = Ticks()
    # By the gang's id, and then the character's.
    out_front = Ticks()
    in_the_ranks = Ticks()
    # By the attacker's id.
    keeps_salvo = Ticks()
    spends_ammunition = Ticks()

    def __init__(self, data: Any, fighters: Fighters, card: Roll | None) -> None:
        super().__init__(data, prefix=self.side)
        self.fighters, self.card = fighters, card
        self.outsized = data.getlist(OUTSIZED)
        self.fields["harm_type"] = forms.ChoiceField(choices=harm_types_in(fighters.table.rules), required=False)
        self.in_battle = data.getlist(IN_BATTLE)
        known = fighters.by_id.values()
        self.possible_attackers = {each.id: each for each in known if isinstance(each, Attacker)}
        self.fields["attacker"] = forms.ChoiceField(
            choices=[(each.id, each.title) for each in self.possible_attackers.values()],
            required=False,
            label="From",
            error_messages=GONE,
        )
        self.fields["targets"] = forms.MultipleChoiceField(
            choices=[(each.id, each.title) for each in known], required=False, label="To", error_messages=GONE
        )

    @property
    def attackers(self) -> list[tuple[str, str]]:
        """Those on offer. The field also takes one who has gone since the form was opened."""
        offered = self.fighters.on_offer([self["attacker"].value()])
        return [(each.id, self.fighters.label_of(each)) for each in offered if each.id in self.possible_attackers]

    @property
    def targets(self) -> list[Target]:
        target_ids = dict.fromkeys(self.cleaned_data["targets"])
        return [self._as_described(self.fighters.by_id[target_id]) for target_id in target_ids]

    def _as_described(self, target: Target) -> Target:
        if not isinstance(target, Scenery):
            return target
        given = self.cleaned_data
        return replace(target, armor=given["scenery_armor"] or 0, massive=given["scenery_massive"] or 0)

    def _typed_attack(self) -> Attack:
        given = self.cleaned_data
        blow = Blow(
            harm=given["amount"] or 0,
            ap=given["ap"],
            harm_type=given["harm_type"] or "harm",
            size=given["size"] or 0,
            weapon=given["weapon"],
        )
        blow = self.with_impact(blow, self.fighters.table.rules)
        attacker = self.possible_attackers.get(given["attacker"])
        return Attack(blow, attacker, given["weapon_id"], given["body"], given["shuts_down"])

    def _attacks(self) -> list[Attack]:
        attack = replace(self._typed_attack(), card=self.card)
        return [attacks.with_the_cards_reasons(attack)]

    def _ticked(self, field: str, target: Target) -> list[str]:
        prefix = f"{target.id}-"
        return [key.removeprefix(prefix) for key in self.cleaned_data[field] if key.startswith(prefix)]

    def may_be_in(self, gang: Target) -> list[Character]:
        """Its leader, and any character who is a target along with it."""
        if not has_ranks(gang):
            return []
        return [each for each in dict.fromkeys([owner_of(gang), *self.targets]) if isinstance(each, Character)]

    def _members_of(self, gang: Target) -> list[Member]:
        in_the_ranks = self._ticked("in_the_ranks", gang)
        ticked = [*in_the_ranks, *self._ticked("out_front", gang)]
        return [Member(each, each.id in in_the_ranks) for each in self.may_be_in(gang) if each.id in ticked]

    def _aim(self, attack: Attack, target: Target) -> Aim:
        given = self.cleaned_data
        owner = in_charge_of(target) if given["apart"] else None
        # What is ticked for a Lost Sword also counts when its pilot was the one aimed at.
        vehicle = target
        if isinstance(target, Character) and target.lost_sword:
            vehicle = target.lost_sword
        return Aim(
            attack,
            target,
            is_apart=owner is not None and owner.id in given["apart"],
            size=given["target_size"],
            less=given["less"] or None,
            armor_offers=[int(place) for place in self._ticked("armor", target) if place.isdecimal()],
            outsized=self.outsized,
            in_battle=self.in_battle,
            members=self._members_of(target),
            past_lost_sword=target.id in given["past_the_machine"],
            past_laminate=given["past_laminate"],
            reaches_passenger=vehicle.id in given["reaches_pilot"],
            inside=[each for each in self.fighters.characters if each.id in self._ticked("inside", target)],
            disables=self._ticked("disables", vehicle),
            marks_dead=target.id in given["dies"],
        )

    def aims(self) -> list[Aim]:
        given = self.cleaned_data
        if given["left_out"]:
            return []
        # Someone in a gang is hit through it, and not also alone.
        in_gangs = [member.character for target in self.targets for member in self._members_of(target)]
        aims = []
        for attack in self._attacks():
            attacker_id = attack.attacker.id if attack.attacker else ""
            loaded = replace(
                attack,
                keeps_salvo=attacker_id in given["keeps_salvo"],
                spends_ammunition=attacker_id in given["spends_ammunition"],
            )
            aims += [self._aim(loaded, target) for target in self.targets if target not in in_gangs]
        return aims


class ReturnForm(SideForm):
    """Each enemy that the card's blow is aimed at strikes back with their own, unless the MC names another."""

    side = "back"
    is_return = True

    amount = NumberField(0, MOST_HARM, label="Harm", required=False)
    # An opponent's pick can make it more.
    less = NumberField(-MOST_HARM, MOST_HARM, label="Less", required=False)
    # Enemies who don't hit back.
    holds_fire = Ticks()

    def __init__(self, data: Any, fighters: Fighters, card: Roll | None, out: SideForm) -> None:
        super().__init__(data, fighters, card)
        self.out = out

    @property
    def is_named(self) -> bool:
        return any(self.cleaned_data[name] for name in ("attacker", "weapon", "body", "impact"))

    @property
    def enemies(self) -> list[tuple[Target, Attack | None]]:
        """Each with what they would hit back with."""
        if self.is_named or not self.out.is_valid():
            return []
        return [(enemy, attacks.in_return_for(self.card, enemy)) for enemy in self.out.targets]

    def _attacks(self) -> list[Attack]:
        given = self.cleaned_data
        typed = self._typed_attack()
        if typed.attacker and given["amount"] is None and not (typed.body or typed.blow.impact):
            usual = self._usual_attack_by(typed.attacker)
            return [self._as_amended(usual)] if usual else []
        if self.is_named:
            return [typed]
        if armed := [(enemy, attack) for enemy, attack in self.enemies if attack]:
            return [self._as_amended(attack) for enemy, attack in armed if enemy.id not in given["holds_fire"]]
        is_said = given["amount"] or typed.blow.harm_type != "harm"
        return [typed] if is_said else []

    def _usual_attack_by(self, attacker: Attacker) -> Attack | None:
        if isinstance(attacker, Threat) and attacker.gone:
            # They wouldn't hit back by themselves, but the MC has named them.
            return attacks.by_threat(attacker)
        return attacks.in_return_for(self.card, attacker)

    def _as_amended(self, attack: Attack) -> Attack:
        """Whatever the MC has typed takes the place of the enemy's own."""
        given, blow = self.cleaned_data, attack.blow
        if given["amount"] is not None:
            blow = replace(blow, harm=given["amount"], extras=(), impact="")
        if given["size"] is not None:
            blow = replace(blow, size=given["size"])
        if given["harm_type"] not in ("", "harm"):
            blow = replace(blow, harm_type=given["harm_type"], impact="")
        blow = replace(blow, ap=blow.ap or given["ap"])
        return replace(attack, blow=blow, shuts_down=attack.shuts_down or given["shuts_down"])

    def _aim(self, attack: Attack, target: Target) -> Aim:
        aim = super()._aim(attack, target)
        roller = self.card.character if self.card else None
        if self.card and roller and (owner_of(target) == roller or fights_on(self.card, roller, target)):
            return replace(aim, answers=self.card, less=self.cleaned_data["less"])
        # The size and the picks on this side are the roller's alone.
        return replace(aim, size=None, less=None)
