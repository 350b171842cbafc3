"""The lines that a recap's story is made of."""

from collections.abc import Iterable
from dataclasses import dataclass

from moves.rules.words import listed


@dataclass(frozen=True)
class StoryLine:
    """Something that a recap tells. `lead` comes before the text and `more` after it, both less prominently."""

    text: str
    lead: str = ""
    more: str = ""

    def __str__(self) -> str:
        return " ".join(filter(None, [self.lead, self.text, self.more]))


def mid_sentence(name: str) -> str:
    """As in "Vesper fought the riders"."""
    return f"the {name.removeprefix('The ')}" if name.startswith("The ") else name


def listed_mid_sentence(names: Iterable[str]) -> str:
    return listed(map(mid_sentence, names))


def listed_first(names: Iterable[str]) -> str:
    """For the start of a sentence."""
    first, *rest = names
    return listed([first, *map(mid_sentence, rest)])
