"""What an aim comes to, and how that is told."""

from dataclasses import dataclass, replace

from apocalypse.fights.aims import Aim
from apocalypse.fights.blows import battle_size
from campaigns.models import Nature, Threat
from moves.rules.fights import BlowOutcome
from moves.rules.harm import Working, hour, is_fatal
from moves.rules.sword_harm import DESTROYED
from sheets.harm import fighters, harm_moves
from sheets.harm.fighters import Target
from sheets.models import Bonus, Character, LostSword, Roll, Trapping


@dataclass(frozen=True)
class Hit:
    aim: Aim
    # Not the one aimed at, if that was a pilot in the cockpit.
    target: Target
    # Whose moves and fights count for it.
    in_charge: Character | None
    # The target's own card, whose picks and size counted.
    fight: Roll | None
    outcome: BlowOutcome
    # What allies gave, which this blow uses up.
    aid: tuple[Bonus, ...] = ()

    @property
    def name(self) -> str:
        return fighters.name_of(self.target)

    @property
    def working(self) -> Working:
        return self.outcome.working

    @property
    def passenger(self) -> Character | None:
        return fighters.passenger_in(self.target)

    @property
    def passes_inside(self) -> int:
        """The harm that the MC may pass to anyone inside, by the edition's tables."""
        damage = self.outcome.damage
        return (damage.reaches_pilot or 0) if damage and fighters.vehicle_rules_for(self.target) else 0

    @property
    def may_be_in_battle(self) -> list[Character]:
        """Those in it who count as a gang in battle, where no card says that this is one."""
        unticked = replace(self.aim, in_battle=())
        in_it = [each for each in (self.target, self.aim.attack.attacker) if isinstance(each, Character)]
        if self.aim.attack.is_net or self.working.harm_type != "harm":
            return []
        return [each for each in in_it if each.sheet.battle_size() and not battle_size(each, unticked, self.fight)]

    @property
    def shuts_down(self) -> bool:
        if not self.aim.attack.shuts_down or not isinstance(self.target, LostSword):
            return False
        return self.outcome.harm_after < DESTROYED

    @property
    def may_kill(self) -> bool:
        """Whether it leaves an NPC hurt badly enough for the MC to mark them dead."""
        return isinstance(self.target, Threat) and self.target.may_die_of(self.outcome.harm_after)

    @property
    def upshot(self) -> str:
        """What comes of it, in a few words."""
        target, outcome = self.target, self.outcome
        if self.shuts_down:
            return "It is forced into hard shutdown."
        if outcome.damage:
            return outcome.damage.text
        if isinstance(target, Character):
            return _upshot_for(target, outcome)
        if not outcome.working.plain_harm:
            return harm_moves.effect_on_an_npc(target, outcome.working)
        if isinstance(target, Threat) and target.nature == Nature.PEOPLE:
            return target.table.rules.mc.toll(outcome.harm_after, gang=target.size > 0).lower()
        if isinstance(target, Trapping):
            return target.character.table.rules.mc.toll(outcome.harm_after, gang=target.plan.kind != "dog").lower()
        return ""

    @property
    def passenger_upshot(self) -> str:
        if not (self.passenger and (outcome := self.outcome.passenger)):
            return ""
        suffers = f"{self.passenger.title} suffers {outcome.working.outcome}"
        return ", ".join(filter(None, [suffers, _upshot_for(self.passenger, outcome)]))

    @property
    def landings(self) -> list[tuple[Target, Working]]:
        """On the target, and then on any passenger whom it reaches."""
        landings = [(self.target, self.working)]
        if self.passenger and self.outcome.passenger:
            landings.append((self.passenger, self.outcome.passenger.working))
        return landings


def _upshot_for(character: Character, outcome: BlowOutcome) -> str:
    if outcome.is_shielded:
        return "stopped by the Ψ buffer"
    if not outcome.working.plain_harm:
        return harm_moves.effect_on(character, outcome.working)
    if is_fatal(character.table.rules, outcome.harm_after):
        return "past 12:00, which kills them"
    return f"to {hour(outcome.harm_after)}"
