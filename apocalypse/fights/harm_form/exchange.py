"""Both sides of the MC's harm form, worked out together."""

from dataclasses import dataclass

from django.core.validators import slug_re
from django.http import QueryDict
from django.utils.functional import cached_property

from apocalypse.fights import aiming
from apocalypse.fights.aims import Aim
from apocalypse.fights.cards import struck_by
from apocalypse.fights.harm_form import filling
from apocalypse.fights.harm_form.filling import Fill
from apocalypse.fights.harm_form.sides import IN_BATTLE, OUTSIZED, ReturnForm, SideForm
from apocalypse.fights.harm_form.working import Side, Tick
from apocalypse.fights.hits import Hit
from moves.rules.words import possessive
from sheets.harm.fighters import Fighters, owner_of
from sheets.models import Character, Roll

SIDES = ("out", "back")
NAMING_FIELDS = ("attacker", "targets", "inside")


@dataclass
class Exchange:
    """The form as it now stands."""

    fighters: Fighters
    card: Roll | None
    data: QueryDict

    @cached_property
    def forms(self) -> list[SideForm]:
        out = SideForm(self.data, self.fighters, self.card)
        if "back-amount" not in self.data:
            return [out]
        return [out, ReturnForm(self.data, self.fighters, self.card, out)]

    @cached_property
    def sides(self) -> list[Side]:
        aims = {form: form.aims() if form.is_valid() else [] for form in self.forms}
        hits = aiming.work_out(aim for listed in aims.values() for aim in listed)
        return [Side(form, _hits_from(listed, hits)) for form, listed in aims.items()]

    @property
    def hits(self) -> list[Hit]:
        return [hit for side in self.sides for hit in side.hits]

    @property
    def summary(self) -> list[tuple[str, list[str]]]:
        """Each target's name, with what each blow does to it."""
        by_target: dict[str, tuple[str, list[str]]] = {}
        for hit in self.hits:
            for target, working in hit.landings:
                _, outcomes = by_target.setdefault(target.id, (self.fighters.name_of(target), []))
                outcomes.append(working.outcome)
        return list(by_target.values())

    @property
    def ticks(self) -> list[Tick]:
        return [*self._outsized_ticks(), *self._battle_ticks()]

    def _battle_ticks(self) -> list[Tick]:
        ticked = self.data.getlist(IN_BATTLE)
        involved = [character for hit in self.hits for character in hit.may_be_in_battle]
        ticks = []
        for character in dict.fromkeys(involved):
            if boost := character.sheet.battle_size():
                label = f"{boost.name}: {character.title} is in battle"
                ticks.append(Tick("in_battle", character.id, label, character.id in ticked))
        return ticks

    def _outsized_ticks(self) -> list[Tick]:
        """For each character in it who has a move against huge enemies."""
        involved: list[Character] = []
        for hit in self.hits:
            involved += filter(None, [owner_of(hit.target), hit.aim.attack.hand])
        ticked = self.data.getlist(OUTSIZED)
        return [
            Tick("outsized", character.id, f"{move}: {character.title} faces one huge enemy", character.id in ticked)
            for character in dict.fromkeys(involved)
            if (move := character.sheet.never_outsized_by)
        ]

    @property
    def caution(self) -> str:
        if self.card and self.card_changes:
            return f"{possessive(self.card.event.who)} card has changed since you opened this."
        for card in [self.card, *(hit.aim.attack.card for hit in self.hits)]:
            if card and any(each["by"] == "roller" for each in card.awaiting):
                return f"{card.event.who} still has picks to make."
            if card and card.trades_harm and card.awaiting:
                return f"The opponent has yet to pick on {possessive(card.event.who)} card."
        for hit in self.hits:
            launcher = hit.aim.attack.launcher
            if launcher and not launcher.salvos and not hit.aim.attack.keeps_salvo:
                return f"{launcher.title} has no salvos left."
        return ""

    @cached_property
    def card_changes(self) -> dict[str, list[str]]:
        """The fields that the card would now fill in differently."""
        if self.card is None or "seen" not in self.data:
            return {}
        seen, now = QueryDict(self.data.get("seen")), reading_of(self.fighters, self.card)
        return {name: values for name, values in now.lists() if values != seen.getlist(name)}


def _hits_from(aims: list[Aim], hits: list[Hit]) -> list[Hit]:
    """With those that follow from them."""
    return [hit for hit in hits if (hit.aim.follows or hit.aim) in aims]


def ids_in(data: QueryDict, card: Roll | None) -> set[str]:
    """Of everyone whom the form or its card names. A tick for someone inside a vehicle names the vehicle first."""
    values = [value for side in SIDES for name in NAMING_FIELDS for value in data.getlist(f"{side}-{name}")]
    if card:
        values += [card.character_id or "", struck_by(card)]
    ids = {value.rpartition("-")[2] for value in values}
    # What is no id is left for the form to refuse.
    return {each for each in ids if slug_re.fullmatch(each)}


def as_posted(sides: list[Fill]) -> QueryDict:
    data = QueryDict(mutable=True)
    for side, fill in zip(SIDES, sides, strict=False):
        for name, value in fill.items():
            values = value if isinstance(value, list) else [value]
            data.setlist(f"{side}-{name}", [str(each) for each in values])
    return data


def reading_of(fighters: Fighters, card: Roll) -> QueryDict:
    """What the card puts in the form. The form carries this as `seen`, so that a later change can be noticed."""
    data = as_posted(filling.from_card(card, fighters))
    data["dealt"] = str(card.harm_dealt)
    data["returned"] = str(card.harm_returned)
    return data
