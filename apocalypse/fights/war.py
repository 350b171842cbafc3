"""The two gangs that meet at one position in a war."""

from dataclasses import dataclass

from apocalypse.fights import aiming, attacks, dealing
from apocalypse.fights.aims import Aim
from apocalypse.fights.attacks import Attack
from campaigns import visibility
from campaigns.events.changes import Change
from campaigns.models import Nature, Threat, Undo
from campaigns.world.cast.listing import Cast
from moves.rules.harm import Blow
from sheets.harm.fighters import Target, gangs_and_rides
from sheets.models import Character, Trapping


def own_gangs(character: Character) -> dict[str, Trapping]:
    return {gang.id: gang for gang in gangs_and_rides(character) if gang.built.size}


def enemies(character: Character) -> Cast:
    """The board is public, so it offers only those that are revealed."""
    return Cast.for_everyone(visibility.without_secrets(character.table.threats.all()))


def can_hold_a_position(threat: Threat) -> bool:
    return threat.nature == Nature.PEOPLE and not threat.capsule


@dataclass(frozen=True)
class Engagement:
    ours: Trapping | None
    theirs: Threat | None

    def usual_harm(self) -> tuple[int, int]:
        """What ours would deal, and take, by their own numbers."""
        return _harm_between(self.ours, self.theirs), _harm_between(self.theirs, self.ours)

    def fight(self, change: Change, dealt: int, taken: int, place: str) -> None:
        aims = []
        if self.ours:
            aims.append(_aim_at(self.ours, self.theirs, taken, place))
        if self.theirs:
            aims.append(_aim_at(self.theirs, self.ours, dealt, place))
        if aims:
            # It comes of a roll, which only the MC can undo.
            dealing.deal(change, aiming.work_out(aims), Undo.MC)


def _aim_at(gang: Threat | Trapping, enemy: Threat | Trapping | None, harm: int, place: str) -> Aim:
    attack = Attack(Blow(harm, weapon=f"at {place}"), is_net=True, gang=enemy)
    return Aim(attack, gang, is_apart=True)


def _harm_between(attacker: Target | None, target: Target | None) -> int:
    attack = attacks.usual_attack(attacker) if attacker else None
    if attack is None or target is None:
        return 0
    (hit,) = aiming.work_out([Aim(attack, target, is_apart=True)])
    return hit.working.plain_harm
