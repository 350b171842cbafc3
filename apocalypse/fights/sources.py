"""Where the harm that a player takes comes from."""

from dataclasses import dataclass

from django.utils.functional import cached_property

from apocalypse.fights import attacks, typed_returns
from apocalypse.fights.attacks import Attack
from moves.rules.errors import Refused
from sheets.harm.fighters import NamedFighters
from sheets.models import Character, Roll


@dataclass(frozen=True)
class Source:
    """The card that deals the harm, or the character's own card that it answers."""

    card: Roll | None
    answers: Roll | None

    @cached_property
    def attack(self) -> Attack | None:
        """As far as a player may know it. An NPC's numbers are the MC's secret."""
        if self.card:
            return attacks.from_card(self.card)
        if self.answers and self.answers.target:
            aimed_at = self.answers.aimed_at
            enemy = NamedFighters(self.answers.table, {aimed_at}).by_id.get(aimed_at, self.answers.target)
            return attacks.in_return_for(self.answers, enemy)
        if self.answers and (blow := typed_returns.recalled(self.answers)):
            return Attack(blow)
        return None

    @property
    def reading(self) -> str:
        """A form opened from a card carries this, so that a later pick or another weapon is noticed."""
        if self.attack is None or self.attack.card is None:
            return ""
        blow = self.attack.blow
        return f"{blow.total}: {blow}"

    def check_may_be_taken(self, character: Character, *, seen: str | None, is_another_blow: bool) -> None:
        """`seen` is its `reading` when the form was opened."""
        if self.card and (self.card.target_id != character.id or self.card.harm_dealt):
            raise Refused("That card’s harm has already been dealt, or wasn’t aimed at you.")
        if self.answers and self.answers.harm_returned and not is_another_blow:
            raise Refused("The harm in return has been dealt since you opened this. Close it, and look at the log.")
        if seen is not None and seen != self.reading:
            raise Refused("The card has changed since you opened this. Close it, and open it from the card again.")
