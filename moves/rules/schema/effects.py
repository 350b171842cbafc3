"""Effects that happen once: on a result, on a pick, or on gaining a move or an improvement.

`who` is the character making the move, or the player's character that the card names as its target. With no such
target, as against an NPC, effects on the target are left to the story.
"""

from typing import Annotated, Any, Literal

from pydantic import Field, model_validator

from moves.rules.schema.base import Content, HarmType, Stat, TrappingKind
from moves.rules.schema.gear import Gear
from moves.rules.schema.standing import Standing

Who = Literal["self", "target"]
BLANK = "___"


class ChangeNumber(Content):
    """`cap` is the highest that it may go; stats and Ψ stop at 3 unless it says otherwise."""

    kind: Literal["change"]
    stat: Stat | Literal["psi", "barter", "armor"]
    amount: int = 1
    cap: int | None = None
    who: Who = "self"


class MarkXp(Content):
    kind: Literal["xp"]
    amount: int = 1
    who: Who = "self"


class ChangeHx(Content):
    """Changes the Hx on `who`'s sheet with the other of the two, by `amount` or straight `to` a value."""

    kind: Literal["hx"]
    amount: int = 0
    to: int | None = None
    who: Who = "self"


class Suffer(Content):
    """Dealt to a target, it brings the usual Hx."""

    kind: Literal["suffer"]
    amount: int = 0
    ap: bool = False
    harm_type: HarmType = "harm"
    who: Who = "self"


class Heal(Content):
    """Clears `amount` segments, or down `to` so many filled (2 is 6:00). Healing a target brings the usual Hx."""

    kind: Literal["heal"]
    amount: int = 0
    to: int | None = None
    stabilize: bool = False
    who: Who = "self"


class Forward(Content):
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


class GiveHold(Content):
    """Hold with no list of options, for a character other than the one picking."""

    kind: Literal["hold"]
    amount: int = 1
    label: str
    who: Who = "self"


class Restock(Content):
    """Changes the stock in the character's kit."""

    kind: Literal["stock"]
    amount: int


class Amend(Content):
    """Changes the card that this move stepped in on: its total, its number of picks, or the harm that it deals."""

    kind: Literal["amend"]
    amount: int = 0
    picks: int = 0
    harm: int = 0
    # Several of the same move count once in all.
    once: bool = False


class FreeHit(Content):
    """Makes another move as a 10+, with no roll."""

    kind: Literal["free_hit"]
    move: str


class GainMove(Content):
    kind: Literal["move"]
    key: str


class GainGear(Content):
    """The gear with that `key`, or an `item` described here. `count` overrides what its counter starts with."""

    kind: Literal["gear"]
    key: str = ""
    item: Gear | None = None
    count: int | None = None


class GainTrapping(Content):
    kind: Literal["trapping"]
    key: str


class MoreFeatures(Content):
    """Lets the character's trapping of this kind take `amount` more picks in a group, or with a minus, drop some."""

    kind: Literal["features"]
    trapping: TrappingKind
    group: str
    amount: int = 1
    numbers: dict[str, int] = {}


class Scavenge(Content):
    """Sets how the character gets by, and the Barter that comes with it."""

    kind: Literal["scavenge"]
    text: str
    barter: int


class Advance(Content):
    """From now on, 12+ has its own result on this move."""

    kind: Literal["advance"]
    move: str


class Fate(Content):
    kind: Literal["fate"]
    fate: Literal["dead"]


class Begin(Content):
    """Starts something that the player and the MC carry on together."""

    kind: Literal["begin"]
    what: Literal["change_playbook", "another_character", "retirement", "custom_improvement"]


class TurnKey(Content):
    """Puts the player's key in the gamechanger's lock."""

    kind: Literal["key"]


class Lapse(Content):
    """Ends the ongoing that an earlier roll of this move gave."""

    kind: Literal["lapse"]


class InviteReliable(Content):
    """Invites the MC to make an NPC reliable. `advice` says what the rules expect of them."""

    kind: Literal["reliable"]
    advice: str


class McOffer(Content):
    """If `stat` is now `at` this value, asks the MC whether to offer the player `effects` as well."""

    kind: Literal["offer"]
    stat: Stat
    at: int
    text: str
    effects: tuple["Effect", ...]


class Option(Content):
    """One thing to pick. A plain string is short for one with only `text`. "___" in the text is a blank to fill in."""

    text: str
    detail: str = ""
    # Names the option for rules elsewhere: a Lost Sword's stealth hides "position".
    mark: str = ""
    # What happens if it is left unpicked.
    otherwise: str = ""
    # The picker writes it, as with "a question of your own".
    own: bool = False
    effects: tuple["Effect", ...] = ()
    # On a fight's card: `harm` adds to the harm dealt, and `armor` takes from the harm suffered.
    standing: tuple[Standing, ...] = ()

    @model_validator(mode="before")
    @classmethod
    def _from_text(cls, value: Any) -> Any:
        return {"text": value} if isinstance(value, str) else value

    @property
    def needs_words(self) -> bool:
        return self.own or BLANK in self.text


class Choose(Content):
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


Effect = Annotated[
    ChangeNumber
    | MarkXp
    | ChangeHx
    | Suffer
    | Heal
    | Forward
    | GiveHold
    | Restock
    | Amend
    | FreeHit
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
    | McOffer
    | Choose,
    Field(discriminator="kind"),
]
Option.model_rebuild()
McOffer.model_rebuild()
