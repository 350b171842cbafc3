from typing import Literal

from moves.rules.dice import Band
from moves.rules.schema.base import Content, Stat


class Option(Content):
    text: str


class Choice(Content):
    count: int
    of: str = "options"


class Result(Content):
    text: str
    choices: tuple[Choice, ...] = ()


class Move(Content):
    key: str = ""
    name: str
    kind: Literal["basic", "stat"] = "basic"
    when: str = ""
    stat: Stat | Literal["barter"]
    full: Result = Result(text="You do it.")
    partial: Result = Result(text="You do it, at a cost or with a complication.")
    miss: Result = Result(text="The MC makes a move.")
    lists: dict[str, tuple[Option, ...]] = {}

    def result(self, band: Band) -> Result:
        return {Band.MISS: self.miss, Band.PARTIAL: self.partial}.get(band, self.full)
