"""Characters who fight in a gang, and so take the harm that it takes."""

from dataclasses import dataclass

from apocalypse.fights.attacks import Attack
from moves.rules.harm import Blow, Working
from sheets.harm import fighters
from sheets.harm.fighters import Target
from sheets.models import Character

# By the name of its field or its value in a form.
PLACES = {"out_front": "out in front", "in_the_ranks": "in the ranks"}


@dataclass(frozen=True)
class Member:
    character: Character
    # Or keeping safe. Otherwise they are out in front.
    is_in_the_ranks: bool


def has_ranks(target: Target) -> bool:
    """Whether it is a gang, in an edition where its harm reaches those in it."""
    if fighters.harm_rules_for(target).spared_in_the_ranks is None:
        return False
    return fighters.defender_of(target).size > 0


def share_of(member: Member, attack: Attack, on_the_gang: Working) -> Attack:
    """The gang's armor and size have been counted, and the member's own aren't."""
    if on_the_gang.harm_type != "harm":
        return Attack(attack.blow, attack.attacker, is_net=True)
    spared = fighters.harm_rules_for(member.character).spared_in_the_ranks or 0
    extras = (("in the ranks", -spared),) if member.is_in_the_ranks and spared else ()
    return Attack(Blow(on_the_gang.suffered, weapon="with the gang", extras=extras), attack.attacker, is_net=True)
