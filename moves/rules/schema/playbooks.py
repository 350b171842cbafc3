from moves.rules.schema.base import Content, Entry
from moves.rules.schema.effects import Effect
from moves.rules.schema.stats import StatNumbers


class Improvement(Content):
    """One box. A box that can be taken twice is listed twice. Sheets store its `key`, or else its place in the list."""

    key: str = ""
    text: str
    effects: tuple[Effect, ...] = ()

    @property
    def turns_key(self) -> bool:
        return any(effect.kind == "key" for effect in self.effects)


class ScavengeChoice(Content):
    text: str
    barter: int


class History(Content):
    """A part in this character's past, and their Hx with whoever plays it. `one`: only one character can."""

    text: str
    hx: int
    one: bool = False
    # What its player asks the table, to find out who plays it.
    question: str = ""


class Playbook(Entry):
    """`text` is the one line that a newcomer chooses by."""

    # Suggestions, never required.
    names: tuple[str, ...] = ()
    looks: tuple[str, ...] = ()

    # Either lines to pick from, each in the edition's order of stats, or one set of values to place freely.
    stat_lines: tuple[StatNumbers, ...] = ()
    stat_set: StatNumbers | None = None
    scavenge: tuple[ScavengeChoice, ...] = ()

    # `moves` lists them all. The `fixed` ones are given, and `picks` more are chosen.
    moves: tuple[str, ...]
    fixed: tuple[str, ...] = ()
    picks: int = 0
    special: str | None = None
    # Basic moves that it skips at the start of a session.
    skips: tuple[str, ...] = ()

    # What it starts with, on these two steps of character creation.
    gear: tuple[Effect, ...] = ()
    trappings: tuple[Effect, ...] = ()
    # The work that it can ask for when barter runs short.
    gigs: tuple[str, ...] = ()

    history: tuple[History, ...] = ()
    # Hx with everyone else. If it isn't `tracked`, it never changes.
    hx: int = 1
    hx_tracked: bool = True
    # A second value for everyone else, to choose for each of them.
    hx_instead: int | None = None

    improvements: tuple[Improvement, ...] = ()
    # Any number of characters may have it, and leave it at will.
    supporting: bool = False
    # In place of the edition's.
    improvement_cost: int | None = None
    # Built for one character, and offered to no other.
    personal: bool = False

    @property
    def hx_for_the_rest(self) -> list[int]:
        """The values open for someone with no part in its history, the usual one first."""
        if self.hx_instead is None or self.hx_instead == self.hx:
            return [self.hx]
        return [self.hx, self.hx_instead]

    @property
    def questions(self) -> list[History]:
        return [part for part in self.history if part.question]
