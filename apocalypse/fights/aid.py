"""An ally's aid that is still waiting on a sheet when harm lands. Each counts on one blow, and is then gone."""

from dataclasses import dataclass, field

from apocalypse.fights.attacks import Attack
from moves.rules.harm import NamedAmount
from sheets.models import Bonus, Character


@dataclass
class WaitingAid:
    """Shares it out among the blows of one exchange."""

    used: set[str] = field(default_factory=set)

    def take_for(self, attack: Attack, defender: Character | None, *, is_aimed: bool) -> tuple[Bonus, ...]:
        """`defender` is the character who takes the blow, themselves or through what they fight with."""
        if attack.blow.harm_type != "harm":
            return ()
        found = [bonus for bonus in self._of(defender) if bonus.aid.get("spares")]
        # A card has already counted whatever was meant for it.
        if is_aimed and not attack.card and not attack.is_net:
            found += [bonus for bonus in self._of(attack.hand) if bonus.aid.get("harm") and not bonus.aid.get("group")]
        self.used |= {bonus.id for bonus in found}
        return tuple(found)

    def _of(self, character: Character | None) -> list[Bonus]:
        bonuses = character.bonuses.all() if character else ()
        return [bonus for bonus in bonuses if bonus.switched_on and bonus.id not in self.used]


def in_the_working(bonus: Bonus) -> NamedAmount:
    aid = bonus.as_aid
    assert aid is not None
    return bonus.label, aid.harm - aid.spares
