from collections.abc import Collection
from typing import Literal, Self

from pydantic import model_validator

from moves.rules.dice import Band
from moves.rules.schema.base import Content, Entry, HarmType, TrappingKind
from moves.rules.schema.effects import ChangeHx, Effect, Option
from moves.rules.schema.standing import StandingEffect
from moves.rules.schema.stats import Stat

MoveKind = Literal["basic", "peripheral", "battle", "standard", "playbook", "special", "advanced", "cockpit", "stat"]


class Choice(Content):
    """What a result lets someone choose from one of the move's lists.

    A question has room for its answer. Hold sits on the sheet, to be spent later; its list may be empty. A roll to
    "keep" sits there too, until the story settles it.
    """

    count: int
    of: str = "options"
    how: Literal["pick", "ask", "hold", "hold_questions", "keep"] = "pick"
    # With no player's character as the target, the MC picks for them.
    by: Literal["roller", "target", "mc"] = "roller"
    # Says what is being chosen, where a result has more than one choice.
    label: str = ""
    # Nobody is kept waiting for it.
    optional: bool = False
    # Opens only if the MC grants it.
    if_granted: bool = False
    # Opens only if something gives extra picks, and has just those.
    if_extra: bool = False
    repeats: bool = False
    # What ends its hold: "the battle is over". The hold also lapses with the session, or if the move is made again.
    until: str = ""
    # Opens only when a player's character is the target, or only when none is.
    needs_target: bool = False
    needs_npc: bool = False
    # Opens only once an option with this `mark` is picked, in another of the result's choices.
    after: str = ""
    # The card puts these before the list's own options, from its target's sheet. See rules/fitting.py.
    adds: Literal["highlights", "ways_back"] | None = None

    @property
    def is_hold(self) -> bool:
        return self.how in ("hold", "hold_questions", "keep")

    @property
    def is_question(self) -> bool:
        return self.how in ("ask", "hold_questions")

    @property
    def verb(self) -> str:
        if self.is_hold:
            return "hold"
        return "ask" if self.is_question else "pick"


class Result(Content):
    text: str
    choices: tuple[Choice, ...] = ()
    effects: tuple[Effect, ...] = ()


class Need(Content):
    """A prerequisite. Any one of the things listed meets it, and so does anything that brings the move."""

    # Follows the word "needs": "a gang".
    text: str
    trappings: tuple[TrappingKind, ...] = ()
    gear: tuple[str, ...] = ()
    moves: tuple[str, ...] = ()


class Variant(Content):
    """The same move under another name, with another last option in its main list."""

    name: str
    option: Option


class MoveGroup(Content):
    """Moves for one kind of scene, which a sheet folds away until they are wanted."""

    name: str
    text: str = ""
    # Lower goes first.
    order: int = 0


class Move(Entry):
    """A move with a `stat` is rolled. One without can be shown to the table, which plays its `use`.

    Everyone has the basic and peripheral moves, and the battle moves if the table turns them on. A standard move comes
    with a trapping or a piece of gear.

    A `group` says only where a move is listed. One that everyone always has, in a group or not, is "peripheral": the
    kind "battle" is for moves that wait on the table's switch, and "basic" for those that can be advanced.
    """

    kind: MoveKind = "playbook"
    # A key of the edition's `move_groups`.
    group: str = ""
    # The trigger, in a few words: "When you press a demand". Anything longer goes in `text`.
    when: str = ""
    # "harm" is the harm just suffered, "spent" is how much of `spends` was spent, and "fortune" is the followers'.
    stat: Stat | Literal["hx", "barter", "harm", "spent", "fortune", "agile", "menacing"] | None = None
    # For an Hx move: what to roll against an NPC.
    npc_stat: Stat | None = None
    # For a roll of "harm": the type of harm that it follows.
    follows: HarmType = "harm"
    subtracts: bool = False
    high_is_bad: bool = False
    spends: Literal["barter", "stock"] | None = None
    most_spent: int = 3

    # "optional": the card can name a player's character as its target. "required": it must, and asks first.
    # "npc": it can name only an NPC.
    target: Literal["optional", "required", "npc"] | None = None
    # The fewest and the most segments of harm that a target may have.
    patient: tuple[int, int] | None = None
    # Rolled on another character's card, saying how. `button` is the word for it there.
    steps_in: Literal["help", "hinder"] | None = None
    button: str = ""
    interruptible: bool = False
    # Its card names a weapon and works out the harm: dealt only, or traded.
    fight: Literal["attack", "exchange"] | None = None
    # Its card names the roller's vehicle, or both that and another, whose driver is then its target.
    vehicles: Literal["own", "both"] | None = None
    # What they add to the roll. The gap between two speeds is taken off, and for that the roller may be on foot.
    vehicles_add: Literal["speed", "handling", "massive", "relative_speed", "speed_gap"] | None = None
    # When the card has harm to deal: on a hit, on any result, or once an option marked "harm" is picked.
    deals_on: Literal["hit", "any", "pick"] = "hit"
    # After each exchange, both sides say whether to go on. See rules/rounds.py.
    rounds: bool = False
    variants: tuple[Variant, ...] = ()
    # It gets every stand-in, bonus and extra pick that this other move gets.
    counts_as: str | None = None
    # Its dialog offers the moves of this group.
    points_to: str = ""
    # When this is true in the story, there is no roll, and its `use` is played.
    no_roll_if: str = ""
    # When this is true in the story, the move is a miss with no roll.
    misses_if: str = ""
    session: Literal["start", "end"] | None = None
    # It can be made once in a session, or once on each target, unless the MC allows another.
    once: Literal["session", "target"] | None = None
    # Lacking one brings a warning, and stops nothing.
    needs: tuple[Need, ...] = ()
    # It comes up at a session's start only while its ongoing stands. If it `asks`, each answer has its own ongoing.
    recurs: bool = False
    # A question to answer in words before it is rolled.
    asks: str = ""
    # Lower goes first within the start or end of a session.
    order: int = 0
    # A procedure of its own, and the kinds of trapping that it works on. See rules/handlers.py, war.py and sessions.py.
    handler: Literal["surplus", "gigs", "war", "lifestyle"] | None = None
    trappings: tuple[TrappingKind, ...] = ()

    full: Result = Result(text="You do it.")
    partial: Result = Result(text="You do it, at a cost or with a complication.")
    miss: Result = Result(text="The MC makes a move.")
    advanced: Result | None = None
    use: Result = Result(text="")
    lists: dict[str, tuple[Option, ...]] = {}

    gain: tuple[Effect, ...] = ()
    standing: tuple[StandingEffect, ...] = ()
    brings: tuple[str, ...] = ()

    @model_validator(mode="after")
    def _lists_exist(self) -> Self:
        for result in (self.full, self.partial, self.miss, self.advanced, self.use):
            if result is None:
                continue
            for choice in result.choices:
                if choice.of not in self.lists and not (choice.is_hold or choice.adds or self.handler):
                    raise ValueError(f"{self.name} picks from “{choice.of}”, but has no such list")
        return self

    def result(self, band: Band | None) -> Result:
        """None is the move used without a roll."""
        if band is None:
            return self.use
        if band is Band.ADVANCED and self.advanced:
            return self.advanced
        if band is Band.MISS:
            return self.miss
        return self.partial if band is Band.PARTIAL else self.full

    def range_of(self, band: Band) -> str:
        # Where a low roll is the good one, "Miss" would mislead.
        return "To 6" if self.high_is_bad and band is Band.MISS else band.range

    def is_among(self, keys: Collection[str]) -> bool:
        """For an effect that names the moves that it bears on."""
        return self.key in keys or self.counts_as in keys

    def has_option_marked(self, mark: str) -> bool:
        return any(option.mark == mark for option in self.possible_options)

    @property
    def names_its_ongoing(self) -> bool:
        return self.recurs and bool(self.asks)

    @property
    def possible_choices(self) -> list[Choice]:
        """Those of every result, rolled or not."""
        return [choice for result in self._every_result for choice in result.choices]

    @property
    def possible_options(self) -> list[Option]:
        """Those of every list."""
        return [option for options in self.lists.values() for option in options]

    @property
    def possible_effects(self) -> list[Effect]:
        """Those of every result and every option."""
        sources: list[Result | Option] = [*self._every_result, *self.possible_options]
        return [effect for source in sources for effect in source.effects]

    @property
    def _every_result(self) -> list[Result]:
        return [self.use, *(result for _, result in self.results)]

    @property
    def needs_hx(self) -> bool:
        """Whether it is pointless on someone with whom the character has no Hx."""
        changes_hx = any(isinstance(effect, ChangeHx) for effect in self.possible_effects)
        return bool(self.steps_in) or (self.target == "required" and changes_hx)

    @property
    def results(self) -> list[tuple[Band, Result]]:
        if not self.stat:
            return []
        bands = [Band.FULL, Band.PARTIAL, Band.MISS]
        if self.advanced:
            bands.append(Band.ADVANCED)
        return [(band, self.result(band)) for band in bands]
