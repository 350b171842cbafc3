"""The MC deals harm: to characters, their gangs and vehicles, NPCs, Lost Swords and the scenery."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from typing import Literal

from campaigns import entries
from campaigns.actions.prep import harm_threat
from campaigns.changes import Change
from campaigns.models import Threat, Undo
from moves.rules import sword_harm
from moves.rules.harm import MIDNIGHT, Blow, Working, hour, work_out
from moves.rules.sword_harm import Damage
from sheets.actions.harm import is_shielded, suffer_harm
from sheets.actions.machines import take_hit
from sheets.actions.trappings import harm_trapping
from sheets.models import Character, Machine, Roll, Trapping


@dataclass(frozen=True)
class Scenery:
    """Something with no sheet, for a Lost Sword to strike."""

    id: Literal["vehicle", "structure"]
    title: str
    armor: int = 0
    massive: int = 0


SCENERY = (Scenery("vehicle", "Some vehicle"), Scenery("structure", "A building"))
Target = Character | Threat | Trapping | Machine | Scenery
Attacker = Character | Threat | Machine | None


@dataclass(frozen=True)
class Attack:
    blow: Blow
    attacker: Attacker = None
    # In place of the target's own.
    target_size: int | None = None
    # A Lost Sword's body is the weapon: "accident" or "purpose".
    body: str = ""
    shuts_down: bool = False
    laminate_counts: bool = True


@dataclass(frozen=True)
class Hit:
    target: Target
    working: Working
    attacker: Character | None = None
    # For a Lost Sword: what the hit does, and what the MC has chosen to follow from it.
    damage: Damage | None = None
    shuts_down: bool = False
    reaches_pilot: bool = False
    disables: Collection[str] = ()

    @property
    def upshot(self) -> str:
        target, suffered = self.target, self.working.suffered * (self.working.harm_type == "harm")
        if self.damage:
            return "It is forced into hard shutdown." if self.shuts_down else self.damage.text
        if isinstance(target, Character):
            if is_shielded(target, self.working):
                return "stopped by the Ψ buffer"
            return f"to {hour(min(target.harm + suffered, MIDNIGHT))}" if suffered else ""
        if isinstance(target, Threat) and suffered:
            return target.table.rules.mc.toll(target.harm + suffered, gang=target.size > 0).lower()
        return ""


def _defences(target: Target, armor_offers: Collection[int]) -> tuple[sword_harm.Target, int, int, int]:
    """What it is, with its armor, gang size and Massive."""
    match target:
        case Character():
            return "person", target.sheet.armor(armor_offers), 0, 0
        case Threat():
            return "person", target.armor, target.size, 0
        case Machine():
            return "vehicle", target.build.armor, 0, target.build.massive
        case Scenery():
            return target.id, target.armor, 0, target.massive
    numbers = target.built.numbers
    kind: sword_harm.Target = "vehicle" if target.plan.kind == "vehicle" else "person"
    return kind, numbers.get("armor", 0), target.built.size, numbers.get("massive", 0)


def aim(attack: Attack, target: Target, armor_offers: Collection[int] = ()) -> Hit:
    """`armor_offers` are a character's situational ones that apply."""
    blow, attacker = attack.blow, attack.attacker
    kind, armor, size, massive = _defences(target, armor_offers)
    # The working goes in everyone's log, so it names an attacker only once they are revealed.
    if isinstance(attacker, Threat | Machine) and attacker.revealed:
        blow = replace(blow, weapon=f"{blow.weapon} from {attacker.title}".strip())
    damage = None
    if attack.body:
        working = sword_harm.body_blow(kind, on_purpose=attack.body == "purpose", armor=armor, massive=massive)
        if working.harm_type == "harm" and blow.extras:
            steps = (f"{amount:+} {name}".replace("-", "−") for name, amount in blow.extras)
            working = Working(
                max(working.suffered + sum(amount for _, amount in blow.extras), 0), (*working.steps, *steps)
            )
        damage = sword_harm.damage_from(working) if isinstance(target, Machine) else None
    elif isinstance(target, Machine):
        damage = sword_harm.hit_machine(blow, target.build, laminate_counts=attack.laminate_counts)
        working = damage.working
    else:
        working = work_out(blow, armor, size if attack.target_size is None else attack.target_size)
    hand = attacker.pilot if isinstance(attacker, Machine) else attacker
    return Hit(
        target, working, hand if isinstance(hand, Character) else None, damage, attack.shuts_down and damage is not None
    )


def _strike_machine(change: Change, machine: Machine, hit: Hit) -> None:
    assert hit.damage is not None
    take_hit(change, machine, hit.damage, list(hit.disables), shuts_down=hit.shuts_down)
    if hit.reaches_pilot and hit.damage.reaches_pilot is not None and machine.in_cockpit and machine.pilot:
        pilot = machine.pilot.fresh()
        blow = Blow(hit.damage.reaches_pilot, weapon=f"through {machine.title}")
        suffer_harm(change, pilot, work_out(blow, pilot.sheet.armor()), hit.attacker)


def _strike_threat(change: Change, threat: Threat, hit: Hit) -> None:
    """The table hears that an NPC they know of was hit. How hard stays with the MC, even if no harm got through."""
    if threat.revealed:
        text = f"is hit by {hit.attacker.title}" if hit.attacker else "is hit"
        change.log("hit", threat.title, text, undo=Undo.MC)
    harm_threat(change, threat, hit.working)


def _strike(change: Change, hit: Hit) -> None:
    target = hit.target
    if isinstance(target, Scenery):
        change.log("machine", target.title, f"suffers {hit.working.outcome}", detail=hit.working.detail)
        return
    target.refresh_from_db()
    if isinstance(target, Character):
        suffer_harm(change, target, hit.working, hit.attacker)
    elif isinstance(target, Threat):
        _strike_threat(change, target, hit)
    elif isinstance(target, Machine):
        _strike_machine(change, target, hit)
    else:
        harm_trapping(change, target.character, target, hit.working)


def _order_of_telling(hit: Hit) -> tuple[bool, bool]:
    """Public harm goes first, since the first event stands for the whole exchange."""
    is_secret = not getattr(hit.target, "revealed", True)
    return is_secret, isinstance(hit.target, Threat)


def deal(change: Change, hits: Iterable[Hit], card: Roll | None = None) -> None:
    """The whole exchange is one entry in the log."""
    start = len(change.events)
    if card:
        change.update(card, harm_dealt=True)
    for hit in sorted(hits, key=_order_of_telling):
        _strike(change, hit)
    events = change.events[start:]
    if card:
        events[0].data |= {"dealt_from": card.id}
    entries.join(events)
