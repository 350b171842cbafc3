"""Effects that hold for as long as a character has the move, the gear or the trapping.

One with a `when` ("while driving") is situational: it is offered, and counts only if switched on.
"""

from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import Field

from moves.rules.schema.base import HarmType
from moves.rules.schema.kinds import EffectKind, named
from moves.rules.schema.stats import Stat
from moves.rules.words import signed, stat_name

if TYPE_CHECKING:
    from moves.rules.schema.editions import Edition


class StandingKind(EffectKind):
    """Nothing applies one. Whatever it bears on asks for it, with `sheet.effects(Kind)`."""


class StandIn(StandingKind):
    """Rolls another stat for these moves."""

    kind: Literal["stand_in"]
    stat: Stat | Literal["hx"]
    moves: tuple[str, ...]
    when: str = ""
    # It is rolled without being picked, whenever the move is aimed at a player's character.
    against_pcs: bool = False

    def in_words(self, rules: "Edition") -> str:
        whom = " against a player’s character" if self.against_pcs else ""
        return f"roll {stat_name(self.stat)} for {named(rules.moves, self.moves)}{whom}"


class RollBonus(StandingKind):
    """Adds `amount`, and the number named by `add`, to rolls of these moves or stats; with neither, to every roll."""

    kind: Literal["bonus"]
    amount: int = 0
    # Ψ, or a number of each of the character's vehicles.
    add: Literal["psi", "power", "looks", "weakness"] | None = None
    moves: tuple[str, ...] = ()
    stats: tuple[Stat | Literal["barter", "hx"], ...] = ()
    when: str = ""
    # Goes to whoever rolls those moves against this character.
    for_opponent: bool = False

    def in_words(self, rules: "Edition") -> str:
        added = f"+{stat_name(self.add)}" if self.add else ""
        amount = signed(self.amount) if self.amount or not added else ""
        rolls = [named(rules.moves, self.moves), *(f"{stat_name(stat)} rolls" for stat in self.stats)]
        which = " or ".join(filter(None, rolls)) or "every roll"
        return f"{amount} {added}".strip() + f" to {which}"


class Boost(StandingKind):
    """Raises the forward or ongoing that these moves give."""

    kind: Literal["boost"]
    amount: int
    moves: tuple[str, ...]

    def in_words(self, rules: "Edition") -> str:
        return f"{signed(self.amount)} to the forward from {named(rules.moves, self.moves)}"


class ExtraPicks(StandingKind):
    """More picks, questions or hold from these moves."""

    kind: Literal["picks"]
    amount: int = 1
    moves: tuple[str, ...]
    when: str = ""
    on_a_miss_too: bool = False

    def in_words(self, rules: "Edition") -> str:
        return f"{signed(self.amount)} pick on {named(rules.moves, self.moves)}"


class Armor(StandingKind):
    """Adds to armor. One that counts as `worn` doesn't add to real armor: the best of them applies."""

    kind: Literal["armor"]
    amount: int
    worn: bool = False
    # With a `when`, it is offered for their gangs and vehicles too.
    shared: bool = False
    when: str = ""

    def in_words(self, rules: "Edition") -> str:
        return f"{signed(self.amount)} armor"


class HarmDealt(StandingKind):
    """Adds to the harm dealt, with any weapon or with those that have one of the tags in `tagged`."""

    kind: Literal["harm"]
    amount: int = 0
    ap: bool = False
    tagged: tuple[str, ...] = ()
    # With these, it adds to the harm of those moves alone, whatever the weapon.
    moves: tuple[str, ...] = ()
    when: str = ""

    def in_words(self, rules: "Edition") -> str:
        by = f" by {named(rules.moves, self.moves)}" if self.moves else ""
        return f"{signed(self.amount)} harm dealt{by}"


class Rating(StandingKind):
    kind: Literal["rating"]
    rating: Literal["psi", "barter"]
    amount: int

    def in_words(self, rules: "Edition") -> str:
        return f"{signed(self.amount)} {stat_name(self.rating)}"


class FightsAs(StandingKind):
    """A way to deal harm that is no piece of gear. `size` runs from 0, one person, to 3, a large gang."""

    kind: Literal["weapon"]
    name: str
    harm: int | Literal["psi"]
    harm_type: HarmType = "harm"
    tags: tuple[str, ...] = ()
    size: int = 0

    def in_words(self, rules: "Edition") -> str:
        return f"a way to fight: {self.name}"


class Outnumbered(StandingKind):
    """Against a bigger gang, its owner counts as `heads` people, or each member of their gangs as `each`."""

    kind: Literal["outnumbered"]
    heads: int = 0
    each: int = 1

    def in_words(self, rules: "Edition") -> str:
        if self.heads:
            return f"count as a gang of {self.heads} when outnumbered"
        return f"each of a gang counts as {self.each} when outnumbered"


class BattleSize(StandingKind):
    """In battle, its owner counts as a gang of this size, with their own weapon and armor.

    Harm that comes of a move in one of these `groups` is in battle. For any other, there is a box to tick.
    """

    kind: Literal["battle_size"]
    size: int = 1
    groups: tuple[str, ...] = ()

    def in_words(self, rules: "Edition") -> str:
        size = {1: "small", 2: "medium"}.get(self.size, "large")
        return f"count as a {size} gang in battle"


class NeverOutsized(StandingKind):
    """One huge enemy gains nothing from its size."""

    kind: Literal["never_outsized"]

    def in_words(self, rules: "Edition") -> str:
        return "never count as outsized"


class Cancels(StandingKind):
    """Moves of this kind do nothing when they are aimed at its owner."""

    kind: Literal["cancels"]
    of_kind: Literal["special", "playbook", "standard", "advanced"]

    def in_words(self, rules: "Edition") -> str:
        return f"{self.of_kind} moves aimed at you do nothing"


class CoversLifestyle(StandingKind):
    """Its owner isn't asked to pay for their lifestyle. They can pay all the same, for a session when `when` fails."""

    kind: Literal["covers_lifestyle"]
    when: str = ""

    def in_words(self, rules: "Edition") -> str:
        return "pay nothing for your lifestyle"


class Supply(StandingKind):
    """Adds to the stock in its owner's kit as each session starts, up to what the kit holds."""

    kind: Literal["supply"]
    amount: int = 1

    def in_words(self, rules: "Edition") -> str:
        return f"{signed(self.amount)} stock as each session starts"


StandingEffect = Annotated[
    StandIn
    | RollBonus
    | Boost
    | ExtraPicks
    | Armor
    | HarmDealt
    | Rating
    | FightsAs
    | Outnumbered
    | BattleSize
    | NeverOutsized
    | CoversLifestyle
    | Supply
    | Cancels,
    Field(discriminator="kind"),
]
