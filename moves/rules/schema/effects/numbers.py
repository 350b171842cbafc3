"""Effects on a sheet’s numbers."""

from typing import TYPE_CHECKING, Literal

from moves.rules.schema.kinds import EffectKind, Who
from moves.rules.schema.stats import Stat
from moves.rules.words import signed, stat_name

if TYPE_CHECKING:
    from moves.rules.schema.editions import Edition


class ChangeNumber(EffectKind):
    """`cap` is the highest that it may go; stats and Ψ stop at 3 unless it says otherwise."""

    kind: Literal["change"]
    stat: Stat | Literal["psi", "barter", "armor"]
    amount: int = 1
    cap: int | None = None
    # At the cap it does nothing, where it would otherwise be refused along with the rest of its option.
    if_able: bool = False
    who: Who = "self"

    def in_words(self, rules: "Edition") -> str:
        return f"{signed(self.amount)} {stat_name(self.stat)}"


class MarkXp(EffectKind):
    kind: Literal["xp"]
    amount: int = 1
    who: Who = "self"

    def in_words(self, rules: "Edition") -> str:
        return f"{signed(self.amount)} XP"


class LoseHighlight(EffectKind):
    """The stat earns no XP until the session ends."""

    kind: Literal["lose_highlight"]
    stat: Stat
    who: Who = "self"

    def in_words(self, rules: "Edition") -> str:
        return f"lose the highlight on {stat_name(self.stat)} for this session"


class ChangeHx(EffectKind):
    """Changes the Hx on `who`'s sheet with the other of the two, by `amount` or straight `to` a value."""

    kind: Literal["hx"]
    amount: int = 0
    to: int | None = None
    who: Who = "self"

    def in_words(self, rules: "Edition") -> str:
        return f"{signed(self.amount)} Hx" if self.to is None else f"Hx goes to {signed(self.to)}"
