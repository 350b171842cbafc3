"""Gangs, holdings, followers, vehicles and the rest are one kind of thing: numbers and words, changed by features.

Numbers that the app knows: `harm`, `armor` and `size` (0 one person, 1 small, 2 medium, 3 large) make it a weapon;
`surplus` is the barter that a surplus brings; `fortune`, `juggling`, `power`, `looks` and `weakness` are rolled or
counted by moves. Any other, such as `heads` or `massive`, is only shown. Of the lists of words, `tags` are explained on
tap, and `surplus` and `wants` go on the card of a move with the "surplus" handler.
"""

from typing import Any

from pydantic import model_validator

from moves.rules.schema.base import Content, Entry, TrappingKind
from moves.rules.schema.effects import Effect
from moves.rules.schema.standing import StandingEffect

Words = dict[str, tuple[str, ...]]


class Gig(Content):
    pay: int = 0
    profit: str = ""
    catastrophe: str


class Feature(Content):
    """One option of a trapping. A plain string is short for one with only `text`."""

    text: str
    detail: str = ""
    # Applied in this order, feature by feature: numbers set, numbers added to, then words dropped and added.
    sets: dict[str, int] = {}
    numbers: dict[str, int] = {}
    drops: Words = {}
    adds: Words = {}
    slots: int = 1
    # Features that share this name are forms of one option, and replace each other.
    form_of: str = ""
    # A prompt for words of the player's own once it is picked: "Where?"
    blank: str = ""
    gig: Gig | None = None
    gain: tuple[Effect, ...] = ()
    # What happens when this want comes up.
    struck: tuple[Effect, ...] = ()
    standing: tuple[StandingEffect, ...] = ()
    brings: tuple[str, ...] = ()

    @model_validator(mode="before")
    @classmethod
    def _from_text(cls, value: Any) -> Any:
        return {"text": value} if isinstance(value, str) else value


class Group(Content):
    """Pick `count` features, or as few as `least`. With `count_from`, the count is one of the trapping's numbers."""

    key: str
    name: str
    count: int = 1
    least: int | None = None
    count_from: str = ""
    # Each picked feature's own text joins this list of words.
    into: str = ""
    # The key of a group with some of the same features. One that is picked in either leaves the other.
    differs_from: str = ""
    features: tuple[Feature, ...]


class TrappingCounter(Content):
    start: int
    most: int


class Trapping(Entry):
    kind: TrappingKind
    numbers: dict[str, int] = {}
    words: Words = {}
    # A kit's is "stock".
    counters: dict[str, TrappingCounter] = {}
    groups: tuple[Group, ...] = ()
    # Prompts for free text: "Six members, by name".
    blanks: tuple[str, ...] = ()
    standing: tuple[StandingEffect, ...] = ()
    brings: tuple[str, ...] = ()
