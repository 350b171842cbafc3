"""Effects that bear on a roll, or on one still to come."""

from typing import TYPE_CHECKING, Literal

from moves.rules.schema.kinds import EffectKind, Who
from moves.rules.schema.stats import Stat
from moves.rules.words import counted, signed, with_a

if TYPE_CHECKING:
    from moves.rules.schema.editions import Edition


class Forward(EffectKind):
    """`label` follows the word "forward" or "ongoing". In it, "{other}" is the other character's name, or "them"."""

    kind: Literal["forward"]
    amount: int = 1
    ongoing: bool = False
    label: str = ""
    situational: bool = False
    # Counts only on rolls of this stat.
    stat: Stat | Literal["barter"] | None = None
    in_place_of_stat: bool = False
    this_session: bool = False
    who: Who = "self"

    def in_words(self, rules: "Edition") -> str:
        return f"{signed(self.amount)} {'ongoing' if self.ongoing else 'forward'} {self.label}"


class GiveHold(EffectKind):
    """Hold with no list of options, for a character other than the one picking."""

    kind: Literal["hold"]
    amount: int = 1
    label: str
    who: Who = "self"

    def in_words(self, rules: "Edition") -> str:
        return f"hold {self.amount}"


class Amend(EffectKind):
    """Changes the card that this move stepped in on: its total, its number of picks, or the harm that it deals."""

    kind: Literal["amend"]
    amount: int = 0
    picks: int = 0
    harm: int = 0
    # Of several from the same move, only the largest counts.
    once: bool = False
    # One character's counts once, even if given both before the roll and after it.
    once_each: bool = False

    def in_words(self, rules: "Edition") -> str:
        return "change the roll stepped in on"

    def shared_key(self, move_key: str, character_id: str) -> str:
        """Modifiers with the same key count once in all."""
        if self.once:
            return move_key
        return f"{move_key} {character_id}" if self.once_each else ""


class Aid(EffectKind):
    """One thing for an ally: extra `picks`, more `harm` dealt, harm that it `spares` them, or an `amount` on rolls.

    It waits on their sheet for one use, or goes straight onto a card of theirs. An `amount` lasts the session. With a
    minus, `spares` adds to the harm that they take.
    """

    kind: Literal["aid"]
    picks: int = 0
    harm: int = 0
    spares: int = 0
    amount: int = 0
    # Picks and harm count only on the moves of this group.
    group: str = ""
    label: str = "from {other}"
    who: Who = "target"

    @property
    def gist(self) -> str:
        if self.picks:
            return f"+{counted(self.picks, 'pick')}"
        if self.harm:
            return f"{signed(self.harm)} harm"
        if self.spares < 0:
            return f"{-self.spares} more harm"
        return f"{self.spares} less harm" if self.spares else f"{signed(self.amount)} on rolls"

    def in_words(self, rules: "Edition") -> str:
        group = rules.move_groups.get(self.group) if self.picks or self.harm else None
        return f"{self.gist} on {with_a(group.name.lower())} move" if group else self.gist


class Lapse(EffectKind):
    """Ends the ongoing that an earlier roll of this move gave, or if the move names each, the one that it names."""

    kind: Literal["lapse"]

    def in_words(self, rules: "Edition") -> str:
        return "lose this move’s ongoing"
