"""Applies effects. The kinds are defined in moves/rules/schema/effects/, and `handlers/` says what each does.

Effects log nothing themselves: each returns a note for the card or entry that caused it. They read their characters
afresh, since an earlier effect may have changed them.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import singledispatch

from campaigns import visibility
from campaigns.events.changes import Change
from campaigns.models import Threat
from moves.rules.errors import Refused
from moves.rules.schema import Effect
from moves.rules.words import with_full_stop
from sheets.effects.records import Applied
from sheets.models import Character, Roll


@dataclass(frozen=True)
class EffectContext:
    change: Change
    character_id: str
    target_id: str | None = None
    roll: Roll | None = None
    # The step of creation, which any decision that comes up belongs to.
    step: str = ""
    # Whether an effect that can do nothing, such as a stat at its cap, is refused.
    strict: bool = False
    # What the effect being applied has said for the MC alone.
    secrets: list[str] = field(default_factory=list)
    # The target's card that aid goes onto. Without one, it waits on their sheet.
    onto_card_id: str = ""

    def character(self, who: str) -> Character | None:
        """`who` is "self" or "target"."""
        character_id = self.character_id if who == "self" else self.target_id
        if not character_id:
            return None
        return self.change.table.characters.filter(id=character_id).first()

    def other_than(self, who: str) -> Character | None:
        return self.character("target" if who == "self" else "self")

    def npc(self) -> Threat | None:
        """Whom the card is aimed at. One who has since been hidden is left to the MC, as a deleted one is."""
        if self.roll is None:
            return None
        return visibility.without_secrets(self.change.table.threats.all()).filter(id=self.roll.aimed_at).first()

    @property
    def subject(self) -> str:
        """Which of its ongoings the card is about, if its move names each."""
        if self.roll and self.roll.move.names_its_ongoing:
            return self.roll.how
        return ""

    def revises_wound(self, who: str) -> bool:
        """The harm move says how bad the latest wound was, and deals no new one."""
        move = self.roll.move if self.roll else None
        return who == "self" and move is not None and move.stat == "harm" and move.follows == "harm"

    def tell_the_mc(self, working: str) -> None:
        """For working that has an NPC's numbers in it. It goes on the MC's copy of the card."""
        self.secrets.append(working)

    def does_nothing(self, reason: str) -> str:
        """The note for an effect that can't be applied."""
        if self.strict:
            raise Refused(with_full_stop(reason))
        return reason


@singledispatch
def apply(effect: object, character: Character, context: EffectContext) -> str:
    raise NotImplementedError(effect)


@singledispatch
def apply_to_npc(effect: object, npc: Threat, context: EffectContext) -> str:
    """Only for an effect with `npcs_too`."""
    raise NotImplementedError(effect)


def apply_all(effects: Iterable[Effect], context: EffectContext) -> list[Applied]:
    applied = []
    for effect in effects:
        character = context.character(getattr(effect, "who", "self"))
        npc = context.npc() if getattr(effect, "npcs_too", False) else None
        with context.change.noting() as diffs:
            if character:
                note = apply(effect, character, context)
            elif npc:
                note = apply_to_npc(effect, npc, context)
            else:
                continue
        applied.append(Applied(note=note, diffs=diffs, effect=effect.stored()))
        if context.secrets:
            applied[-1]["secret"] = context.secrets.pop()
    return applied
