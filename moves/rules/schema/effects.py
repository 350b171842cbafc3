"""Effects that happen once: on a result, on a pick, or on gaining a move or an improvement.

`who` is the character making the move, or the player's character that the card names as its target. With no such
target, as against an NPC, effects on the target are left to the story.

To add a kind, write its class here and list it in `Effect`, then register what it does in `sheets/effects/handlers/`.
"""

from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import Field, model_validator

from moves.rules.schema.base import Content, HarmType, TrappingKind
from moves.rules.schema.gear import Gear
from moves.rules.schema.kinds import EffectKind, named
from moves.rules.schema.standing import StandingEffect
from moves.rules.schema.stats import Stat
from moves.rules.words import counted, signed, stat_name

if TYPE_CHECKING:
    from moves.rules.schema.editions import Edition

Who = Literal["self", "target"]
WhichVehicle = Literal["own", "other"]
VEHICLES = {"own": "your vehicle", "other": "their vehicle"}
BLANK = "___"
# Marks the option by which a card’s harm lands: the target takes the attack, or the roller takes the shot.
TAKES_THE_HARM = "harm"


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


class Suffer(EffectKind):
    """Dealt to a target, it brings the usual Hx."""

    kind: Literal["suffer"]
    amount: int = 0
    ap: bool = False
    harm_type: HarmType = "harm"
    who: Who = "self"
    # It also lands on an NPC that the card is aimed at. Otherwise their harm is left to the MC.
    npcs_too: bool = False

    def in_words(self, rules: "Edition") -> str:
        return f"suffer {self.amount} harm{' ap' if self.ap else ''}{', even if an NPC' if self.npcs_too else ''}"


class HarmVehicle(EffectKind):
    """Harms one of the vehicles that the card names. With `terrain`, the amount is the one given on the card."""

    kind: Literal["vehicle_harm"]
    amount: int = 1
    ap: bool = False
    terrain: bool = False
    vehicle: WhichVehicle = "own"

    def in_words(self, rules: "Edition") -> str:
        harm = "the terrain’s harm" if self.terrain else f"{self.amount}-harm"
        return f"{VEHICLES[self.vehicle]} takes {harm}{' ap' if self.ap else ''}"


class VHarm(EffectKind):
    """One of the card's vehicles takes v-harm from the other, with `amount` added."""

    kind: Literal["v_harm"]
    amount: int = 0
    vehicle: WhichVehicle = "other"

    def in_words(self, rules: "Edition") -> str:
        return f"{VEHICLES[self.vehicle]} takes v-harm {signed(self.amount) if self.amount else ''}".strip()


class Heal(EffectKind):
    """Clears `amount` segments, or down `to` so many filled (2 is 6:00). Healing a target brings the usual Hx."""

    kind: Literal["heal"]
    amount: int = 0
    to: int | None = None
    stabilize: bool = False
    who: Who = "self"

    def in_words(self, rules: "Edition") -> str:
        return f"heal {self.amount} harm" if self.to is None else f"heal down to {self.to} harm"


class HealNpc(EffectKind):
    """Brings the harm of the NPC that the card is aimed at down `to` so much. Only the MC reads the numbers."""

    kind: Literal["heal_npc"]
    to: int = 0

    def in_words(self, rules: "Edition") -> str:
        return f"heal an NPC down to {self.to} harm"


class UseMidnightBox(EffectKind):
    """Ticks one of the edition's choices at 12:00, named by its `mark`, and applies all of it but the healing."""

    kind: Literal["midnight_box"]
    box: str
    who: Who = "self"

    def in_words(self, rules: "Edition") -> str:
        text = next((option.text for option in rules.midnight_options if option.mark == self.box), self.box)
        return f"use the 12:00 box “{text}”"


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


class Restock(EffectKind):
    """Changes the stock in the character's kit."""

    kind: Literal["stock"]
    amount: int
    # It gives back no more than the card's roll spent.
    refund: bool = False

    def in_words(self, rules: "Edition") -> str:
        return f"{signed(self.amount)} stock"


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
    # Counts only on the moves of this group.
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
        group = rules.move_groups.get(self.group)
        return f"{self.gist} on a {group.name.lower()} move" if group else self.gist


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


class GainMove(EffectKind):
    kind: Literal["move"]
    key: str

    def in_words(self, rules: "Edition") -> str:
        return f"gain {named(rules.moves, [self.key])}"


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


class Advance(EffectKind):
    """From now on, 12+ has its own result on this move."""

    kind: Literal["advance"]
    move: str

    def in_words(self, rules: "Edition") -> str:
        return f"12+ counts on {named(rules.moves, [self.move])}"


class Fate(EffectKind):
    kind: Literal["fate"]
    fate: Literal["dead"]

    def in_words(self, rules: "Edition") -> str:
        return "die"


class Begin(EffectKind):
    """Starts something that the player and the MC carry on together."""

    kind: Literal["begin"]
    what: Literal["change_playbook", "another_character", "retirement", "custom_improvement"]

    def in_words(self, rules: "Edition") -> str:
        return f"begin: {self.what.replace('_', ' ')}"


class TurnKey(EffectKind):
    """Puts the player's key in the gamechanger's lock."""

    kind: Literal["key"]

    def in_words(self, rules: "Edition") -> str:
        return "turn your key"


class Lapse(EffectKind):
    """Ends the ongoing that an earlier roll of this move gave, or if the move names each, the one that it names."""

    kind: Literal["lapse"]

    def in_words(self, rules: "Edition") -> str:
        return "lose this move’s ongoing"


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
