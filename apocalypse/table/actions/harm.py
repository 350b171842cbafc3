"""The MC deals harm: to characters, to their gangs and vehicles, and to NPCs."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace

from campaigns.actions.prep import harm_threat
from campaigns.changes import Change
from campaigns.models import Threat
from moves.rules.harm import MIDNIGHT, Blow, Working, hour, work_out
from sheets.actions.harm import suffer_harm
from sheets.actions.trappings import harm_trapping
from sheets.models import Character, Trapping

Target = Character | Threat | Trapping


@dataclass(frozen=True)
class Hit:
    target: Target
    working: Working
    attacker: Character | None

    @property
    def upshot(self) -> str:
        target, suffered = self.target, self.working.suffered
        if isinstance(target, Character) and suffered:
            return f"to {hour(min(target.harm + suffered, MIDNIGHT))}"
        if isinstance(target, Threat) and suffered:
            return target.table.rules.mc.toll(target.harm + suffered, gang=target.size > 0).lower()
        return ""


def aim(
    blow: Blow,
    attacker: Character | Threat | None,
    target: Target,
    size: int | None = None,
    armor_offers: Collection[int] = (),
) -> Hit:
    """`size` overrides the target's own. `armor_offers` are a character's situational ones that apply."""
    if isinstance(target, Character):
        armor, own_size = target.sheet.armor(armor_offers), 0
    elif isinstance(target, Threat):
        armor, own_size = target.armor, target.size
    else:
        armor, own_size = target.built.numbers.get("armor", 0), target.built.numbers.get("size", 0)
    # The working goes in everyone's log, so it names an NPC only once they are revealed.
    if isinstance(attacker, Threat) and attacker.revealed:
        blow = replace(blow, weapon=f"{blow.weapon} from {attacker.title}".strip())
    working = work_out(blow, armor, own_size if size is None else size)
    return Hit(target, working, attacker if isinstance(attacker, Character) else None)


def deal(change: Change, hits: Iterable[Hit]) -> None:
    """Public harm goes first: the rest follows from it, and so one undo takes back the whole exchange."""
    for hit in sorted(hits, key=lambda hit: isinstance(hit.target, Threat)):
        target = hit.target
        target.refresh_from_db()
        if isinstance(target, Character):
            suffer_harm(change, target, hit.working, hit.attacker)
        elif isinstance(target, Threat):
            harm_threat(change, target, hit.working)
        else:
            harm_trapping(change, target.character, target, hit.working)
