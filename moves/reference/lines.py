"""What the reference is made of."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from django.utils.text import slugify

from moves.rules.schema import Edition
from moves.rules.schema.base import Entry


@dataclass(frozen=True)
class Line:
    """A few words, which may link to an anchor and have lines beneath them."""

    text: str
    anchor: str = ""
    note: str = ""
    lines: Sequence["Line"] = ()


@dataclass(frozen=True)
class Card:
    """An entry, with what a template can't work out from it. One drawn a second time has no anchor."""

    entry: Entry
    anchor: str
    facts: Sequence[Line] = ()
    lines: Sequence[Line] = ()
    # The reports of a war, for each roll.
    reports: Sequence[tuple[str, Sequence[str]]] = ()


def anchor(kind: str, key: str) -> str:
    return f"{kind}-{slugify(key.lower().replace('ψ', 'psi').replace('/', '-'))}"


def tag_line(edition: Edition, word: str) -> Line:
    return Line(edition.tags[word].name, anchor("tag", word)) if word in edition.tags else Line(word)


def headed(heading: str, lines: list[Line]) -> list[Line]:
    return [Line(heading, lines=lines)] if lines else []


def move_links(edition: Edition, keys: Iterable[str]) -> list[Line]:
    return [Line(edition.moves[key].name, anchor("move", key)) for key in keys]
