"""Effects on what a character owns."""

from typing import TYPE_CHECKING, Literal

from moves.rules.schema.base import TrappingKind
from moves.rules.schema.gear import Gear
from moves.rules.schema.kinds import EffectKind, Who, named
from moves.rules.words import signed

if TYPE_CHECKING:
    from moves.rules.schema.editions import Edition


class Restock(EffectKind):
    """Changes the stock in the character's kit."""

    kind: Literal["stock"]
    amount: int
    # It gives back no more than the card's roll spent.
    refund: bool = False

    def in_words(self, rules: "Edition") -> str:
        return f"{signed(self.amount)} stock"


class GainGear(EffectKind):
    """The gear with that `key`, or an `item` described here. `count` overrides what its counter starts with."""

    kind: Literal["gear"]
    key: str = ""
    item: Gear | None = None
    count: int | None = None
    who: Who = "self"

    def in_words(self, rules: "Edition") -> str:
        return f"gain {self.item.name if self.item else named(rules.gear, [self.key])}"


class GainTrapping(EffectKind):
    kind: Literal["trapping"]
    key: str

    def in_words(self, rules: "Edition") -> str:
        return f"gain {named(rules.trappings, [self.key])}"


class MoreFeatures(EffectKind):
    """Lets the character's trapping of this kind take `amount` more picks in a group, or with a minus, drop some."""

    kind: Literal["features"]
    trapping: TrappingKind
    group: str
    amount: int = 1
    numbers: dict[str, int] = {}

    def in_words(self, rules: "Edition") -> str:
        return f"{signed(self.amount)} option for your {self.trapping}"


class Scavenge(EffectKind):
    """Sets how the character gets by, and the Barter that comes with it."""

    kind: Literal["scavenge"]
    text: str
    barter: int

    def in_words(self, rules: "Edition") -> str:
        return f"a new way to get by, with Barter {signed(self.barter)}"
