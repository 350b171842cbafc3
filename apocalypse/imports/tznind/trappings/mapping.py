"""The shape of `cards.toml`, which says where each key of the site's trappings goes on ours.

An id is a box's key, such as "ho1", or a radio button's key and value, such as "hgn=20".
"""

import tomllib
from functools import cache
from pathlib import Path

from moves.rules.schema.base import Content

FILE = Path(__file__).with_name("cards.toml")


class AnswerLine(Content):
    """One line of an answer: “text, words, more (role; detail: its text)”. Empty parts are left out."""

    # The keys of typed words.
    text: str = ""
    more: str = ""
    # Our word for each id. It is empty for a box that only says that there is `more`.
    words: dict[str, str] = {}
    # What the person named in `text` is, and a label for the key of each further thing typed about them.
    role: str = ""
    details: dict[str, str] = {}


Answer = tuple[AnswerLine, ...]


class Ammunition(Content):
    key: str
    gear: str


class Pick(Content):
    """One of our features, by its text, so that reordering our list can't change what is picked."""

    feature: str
    # For the feature's blank.
    answer: Answer = ()
    # Its id is a field for text, and it is picked if that isn't empty.
    typed: bool = False
    ammunition: Ammunition | None = None


class OwnPicks(Content):
    """Options that our list lacks. They fill these features' blanks one each, and the last takes all the rest."""

    features: tuple[str, ...]
    line: AnswerLine


class Card(Content):
    """One trapping's keys. They fill in the first of the character's `trappings` that no earlier card has."""

    # What the notes call it, when its keys are left over.
    label: str
    trappings: tuple[str, ...]
    # Only one given by this playbook, move or improvement. Empty for any.
    given_by: tuple[str, ...] = ()
    # The site's id for an entry that is a move to it, and so can be borrowed.
    borrowed_as: str = ""

    # The keys of typed words.
    name: str = ""
    notes: tuple[str, ...] = ()
    # Further lines of its notes, by their heading.
    remarks: dict[str, AnswerLine] = {}
    # By our group's key, then by id.
    picks: dict[str, dict[str, str | Pick]] = {}
    own_picks: dict[str, OwnPicks] = {}
    # By our prompt.
    blanks: dict[str, Answer] = {}
    # Our counter, and the supply's name, by key.
    counters: dict[str, str] = {}
    supplies: dict[str, str] = {}
    ammunition: Ammunition | None = None

    def picks_in(self, group: str) -> dict[str, Pick]:
        picks = self.picks[group].items()
        return {id_: Pick(feature=pick) if isinstance(pick, str) else pick for id_, pick in picks}


class Choice(Content):
    """Trappings that a playbook, a move or an improvement lets its player choose between."""

    given_by: str
    # Our trapping, by id.
    trappings: dict[str, str] = {}
    # What they have if the link names none. With `if_typed`, only when that key has words.
    otherwise: str = ""
    if_typed: str = ""


class TrappingMapping(Content):
    choices: tuple[Choice, ...]
    cards: tuple[Card, ...]


@cache
def mapping() -> TrappingMapping:
    return TrappingMapping.model_validate(tomllib.loads(FILE.read_text(encoding="utf-8")))
