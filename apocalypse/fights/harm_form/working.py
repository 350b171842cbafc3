"""What the form shows of each side: a line for each hit, and the choices that are the MC's."""

from collections.abc import Iterator
from dataclasses import dataclass

from apocalypse.fights.attacks import Attack
from apocalypse.fights.harm_form.sides import ReturnForm, SideForm
from apocalypse.fights.hits import Hit
from apocalypse.fights.ranks import PLACES
from moves.rules.words import possessive
from sheets.models import Character, LostSword, Trapping


@dataclass(frozen=True)
class Tick:
    name: str
    value: str
    label: str
    on: bool


@dataclass(frozen=True)
class HitLine:
    hit: Hit
    name: str
    ticks: list[Tick]

    @property
    def says(self) -> str:
        working, attack = str(self.hit.working), self.hit.aim.attack
        attacker = attack.hand or attack.attacker
        if attacker and attacker.title not in working:
            working = f"{working}, by {attacker.title}"
        return " · ".join(filter(None, [working, self.hit.upshot, self.hit.passenger_upshot]))


@dataclass(frozen=True)
class Side:
    form: SideForm
    hits: list[Hit]

    @property
    def lines(self) -> list[HitLine]:
        """A target that is hit twice has its choices once."""
        lines, offered = [], set()
        for hit in self.hits:
            ticks = [tick for tick in self._about_the_target(hit) if (tick.name, tick.value) not in offered]
            offered |= {(tick.name, tick.value) for tick in ticks}
            lines.append(HitLine(hit, self.form.fighters.name_of(hit.target), ticks))
        return lines

    @property
    def ticks(self) -> list[Tick]:
        attacks = dict.fromkeys(hit.aim.attack for hit in self.hits)
        return [*self._about_the_enemies(), *(tick for attack in attacks for tick in self._about_the_weapon(attack))]

    @property
    def hint(self) -> str:
        """Why it has no hits."""
        form = self.form
        if not form.is_valid():
            return " ".join(str(error) for errors in form.errors.values() for error in errors)
        if form.cleaned_data["left_out"]:
            return "One side is left out, since it has been dealt."
        if not isinstance(form, ReturnForm):
            return "Pick who takes it."
        if not form.targets:
            return "Pick who takes the harm in return."
        return "Nothing comes back until you pick an enemy who can hit back, a weapon or a number."

    def _tick(self, name: str, value: str, label: str) -> Tick:
        given = self.form.cleaned_data[name]
        is_on = given if isinstance(given, bool) else value in given
        return Tick(name, value, label, is_on)

    def _about_the_target(self, hit: Hit) -> Iterator[Tick]:
        target, aimed_at, owner = hit.target, hit.aim.target, hit.in_charge
        if hit.aim.follows:
            return
        if isinstance(target, Character):
            for place, (name, offer) in enumerate(target.sheet.armor_offers):
                yield self._tick("armor", f"{target.id}-{place}", f"{name}: {offer.amount}-armor {offer.when}")
        if isinstance(target, Trapping) and owner:
            for place, (name, offer) in owner.sheet.shared_armor_offers.items():
                yield self._tick("armor", f"{target.id}-{place}", f"{name}: {offer.amount}-armor {offer.when}")
        if isinstance(aimed_at, Character) and aimed_at.lost_sword and hit.working.harm_type != "psi":
            yield self._tick("past_the_machine", aimed_at.id, f"It gets past the Lost Sword to {aimed_at.title}")
        counted_a_card = hit.fight and hit.fight.changes_harm_taken and not hit.aim.answers
        if owner and (counted_a_card or hit.aim.is_apart):
            yield self._tick("apart", owner.id, f"Not part of {possessive(owner.title)} fight")
        for member in self.form.may_be_in(target):
            for field, where in PLACES.items():
                yield self._tick(field, f"{target.id}-{member.id}", f"{member.title} is {where}")
        if hit.may_kill:
            yield self._tick("dies", target.id, f"Mark {self.form.fighters.name_of(target)} dead")
        yield from self._about_a_vehicle(hit)

    def _about_a_vehicle(self, hit: Hit) -> Iterator[Tick]:
        target, damage = hit.target, hit.outcome.damage
        if damage is None:
            return
        if hit.passenger and damage.reaches_pilot is not None:
            label = f"{damage.reaches_pilot}-harm reaches {hit.passenger.title}, before their armor"
            yield self._tick("reaches_pilot", target.id, label)
        if hit.passes_inside:
            for character in self.form.fighters.characters:
                label = f"{hit.passes_inside}-harm reaches {character.title}, inside"
                yield self._tick("inside", f"{target.id}-{character.id}", label)
        if not isinstance(target, LostSword):
            return
        if target.build.resists_ap and hit.aim.attack.blow.ap:
            yield self._tick("past_laminate", "on", "Its laminate doesn’t count this time")
        if damage.level <= 1:
            return
        for key in target.systems:
            if key not in target.disabled:
                yield self._tick("disables", f"{target.id}-{key}", f"Disable its {target.rules.systems[key].name}")

    def _about_the_weapon(self, attack: Attack) -> Iterator[Tick]:
        if attack.attacker is None:
            return
        if lost_sword := attack.launcher:
            yield self._tick(
                "keeps_salvo", lost_sword.id, f"Spend no salvo: {lost_sword.title} has {lost_sword.salvos}"
            )
        elif (item := attack.loaded_item) and item.count:
            label = f"Spend 1 {item.counter}: {item.title} has {item.count}"
            yield self._tick("spends_ammunition", attack.attacker.id, label)

    def _about_the_enemies(self) -> Iterator[Tick]:
        if isinstance(self.form, ReturnForm) and self.form.is_valid():
            for enemy, attack in self.form.enemies:
                if attack:
                    yield self._tick("holds_fire", enemy.id, f"No return blow from {self.form.fighters.name_of(enemy)}")
