"""The list of every effect, and the kinds that hold other effects, which must be defined beside it."""

from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import Field, model_validator

from moves.rules.schema.base import Content
from moves.rules.schema.effects.belongings import GainGear, GainTrapping, MoreFeatures, Restock, Scavenge
from moves.rules.schema.effects.bonuses import Aid, Amend, Forward, GiveHold, Lapse
from moves.rules.schema.effects.future import Advance, Begin, GainMove, TurnKey
from moves.rules.schema.effects.harm import Fate, HarmVehicle, Heal, HealNpc, Suffer, UseMidnightBox, VHarm
from moves.rules.schema.effects.numbers import ChangeHx, ChangeNumber, LoseHighlight, MarkXp
from moves.rules.schema.effects.story import Ally, AskForGig, CallFor, Countdown, FreeHit, InviteReliable, MakeTie
from moves.rules.schema.kinds import EffectKind
from moves.rules.schema.standing import StandingEffect
from moves.rules.schema.stats import Stat
from moves.rules.words import signed, stat_name

if TYPE_CHECKING:
    from moves.rules.schema.editions import Edition

BLANK = "___"
# Marks the option by which a card’s harm lands: the target takes the attack, or the roller takes the shot.
TAKES_THE_HARM = "harm"


class McOffer(EffectKind):
    """If `stat` is now `at` this value, asks the MC whether to offer the player `effects` as well."""

    kind: Literal["offer"]
    stat: Stat
    at: int
    text: str
    effects: tuple["Effect", ...]

    def in_words(self, rules: "Edition") -> str:
        return f"at {stat_name(self.stat)} {signed(self.at)}, the MC may offer {self.text}"


class Option(Content):
    """One thing to pick. A plain string is short for one with only `text`. "___" in the text is a blank to fill in."""

    text: str
    detail: str = ""
    # Names the option for rules elsewhere: a Lost Sword's stealth hides "position".
    mark: str = ""
    # What happens if it is left unpicked.
    otherwise: str = ""
    # Applied once all the picks are made, if it isn't among them.
    otherwise_effects: tuple["Effect", ...] = ()
    # The picker writes it, as with "a question of your own".
    own: bool = False
    # The picker names a player's character, or "any" ally, who is then the `target` of its effects.
    ally: Literal["character", "any"] | None = None
    effects: tuple["Effect", ...] = ()
    # On a fight's card: `harm` adds to the harm dealt, and `armor` takes from the harm suffered.
    standing: tuple[StandingEffect, ...] = ()

    @model_validator(mode="before")
    @classmethod
    def _from_text(cls, value: Any) -> Any:
        return {"text": value} if isinstance(value, str) else value

    @property
    def needs_words(self) -> bool:
        return self.own or BLANK in self.text


class Choose(EffectKind):
    """A decision that waits on the sheet: `count` of the things listed, or as few as `least`.

    `of` adds a list that depends on the character: the moves that they lack from their own playbook or from others,
    each stat (+1, up to `cap`), or the basic moves that they have yet to advance.
    """

    kind: Literal["choose"]
    name: str
    count: int = 1
    least: int | None = None
    of: Literal["own_moves", "other_moves", "stats", "advances"] | None = None
    cap: int = 3
    moves: tuple[str, ...] = ()
    gear: tuple[str, ...] = ()
    trappings: tuple[str, ...] = ()
    options: tuple[Option, ...] = ()

    def in_words(self, rules: "Edition") -> str:
        return f"choose: {self.name}"


Effect = Annotated[
    ChangeNumber
    | MarkXp
    | LoseHighlight
    | ChangeHx
    | Suffer
    | HarmVehicle
    | VHarm
    | Heal
    | HealNpc
    | UseMidnightBox
    | Forward
    | GiveHold
    | Restock
    | Amend
    | Aid
    | Countdown
    | FreeHit
    | CallFor
    | GainMove
    | GainGear
    | GainTrapping
    | MoreFeatures
    | Scavenge
    | Advance
    | Fate
    | Begin
    | TurnKey
    | Lapse
    | InviteReliable
    | Ally
    | MakeTie
    | AskForGig
    | McOffer
    | Choose,
    Field(discriminator="kind"),
]
Option.model_rebuild()
McOffer.model_rebuild()
