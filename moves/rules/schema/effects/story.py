"""Effects that lead on to another move, or reach into the MC’s world."""

from typing import TYPE_CHECKING, Literal

from moves.rules.schema.kinds import EffectKind, Who, named
from moves.rules.words import counted

if TYPE_CHECKING:
    from moves.rules.schema.editions import Edition


class Countdown(EffectKind):
    """Works on the countdown of this name, even once it is renamed or hidden, and starts one if there is none.

    It jumps `to` so many segments (3 is 9:00) if it is short of them. `lasts` says when that many more will be up.
    """

    kind: Literal["countdown"]
    name: str
    to: int = 0
    lasts: int = 0

    def in_words(self, rules: "Edition") -> str:
        phrases = []
        if self.to:
            phrases.append(f"the {self.name} countdown jumps to {counted(self.to, 'segment')}")
        if self.lasts:
            phrases.append(f"lasts {counted(self.lasts, 'tick')} of the {self.name} countdown")
        return ", and ".join(phrases)


class FreeHit(EffectKind):
    """Makes another move as a 10+, with no roll."""

    kind: Literal["free_hit"]
    move: str

    def in_words(self, rules: "Edition") -> str:
        return f"a free hit on {named(rules.moves, [self.move])}"


class CallFor(EffectKind):
    """Asks `who` to make a move next, aimed at the other of the two. With no `move`, it is their own special."""

    kind: Literal["call_for"]
    move: str | None = None
    who: Who = "self"

    def in_words(self, rules: "Edition") -> str:
        return f"go on to {named(rules.moves, [self.move]) if self.move else 'the playbook’s special'}"


class InviteReliable(EffectKind):
    """Invites the MC to make an NPC reliable. `advice` says what the rules expect of them."""

    kind: Literal["reliable"]
    advice: str

    def in_words(self, rules: "Edition") -> str:
        return "invite the MC to make an NPC reliable"


class Ally(EffectKind):
    """Makes an ally of the NPC that the card is aimed at, or else asks the MC who it is.

    `role` is one of the edition's kinds of ally. With none, the player chooses it first.
    """

    kind: Literal["ally"]
    role: str = ""

    def in_words(self, rules: "Edition") -> str:
        return f"gain an ally: {self.role.lower()}" if self.role else "gain an ally"


class MakeTie(EffectKind):
    """Ties the roller and whoever the card is aimed at, who may be an NPC. `label` reads from `source` to the other."""

    kind: Literal["tie"]
    label: str
    source: Who = "target"

    def in_words(self, rules: "Edition") -> str:
        first, second = ("the target", "the roller") if self.source == "target" else ("the roller", "the target")
        return f"a tie: {first} {self.label} {second}"


class AskForGig(EffectKind):
    """Asks the MC for the gig that the card names. If it is on, the MC later pays `pay` barter, or one of `rarely`."""

    kind: Literal["gig"]
    pay: int = 3
    rarely: tuple[int, ...] = ()

    def in_words(self, rules: "Edition") -> str:
        return f"ask the MC for a gig that pays {self.pay} barter"
