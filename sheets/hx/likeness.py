"""Whether two names, written by different people, are likely to be one person's."""

import re
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import lru_cache

from campaigns.folding import fold

FILLERS = {"the", "a", "an", "of", "and"}
# Each spelling of a title, and the title that it stands for.
TITLES = {
    spelling: spellings[0]
    for spellings in (
        ("doc", "dr", "doctor"),
        ("mister", "mr"),
        ("miss", "ms", "mrs", "missus"),
        ("captain", "capt", "cap", "cpt"),
        ("sergeant", "sgt", "sarge"),
        ("lieutenant", "lt"),
        ("professor", "prof"),
        ("reverend", "rev"),
        ("saint", "st"),
        ("father", "fr", "papa", "pa"),
        ("mother", "mama", "ma"),
        ("brother",),
        ("sister",),
        ("aunt", "auntie"),
        ("uncle",),
        ("lady",),
        ("lord",),
        ("sir",),
        ("boss",),
        ("chief",),
    )
    for spelling in spellings
}
# Where a description starts, as in "Alice (our medic)", "Alice, the medic" and "Alice the Red".
DESCRIPTION = re.compile(r"[(\[,;:/]|\s(?:[-–—]|the)\s", re.IGNORECASE)
# Sorel is like Sorrel, and Mary isn't like Mark.
LEAST_RATIO = 0.8
# Rolf is short for Rolfball, and Bar needn't be for Barker.
SHORTEST_NICKNAME = 4
# Waiting lists ask about the same names at every push. This holds a few tables' worth of answers.
ANSWERS_KEPT = 16_384


@dataclass(frozen=True)
class _Name:
    titles: frozenset[str]
    words: tuple[str, ...]


@lru_cache(maxsize=ANSWERS_KEPT)
def _read(text: str) -> _Name:
    words = [_without_apostrophes(word) for word in fold(text).split()]
    return _Name(
        titles=frozenset(TITLES[word] for word in words if word in TITLES),
        words=tuple(word for word in words if word and word not in TITLES and word not in FILLERS),
    )


def _without_apostrophes(word: str) -> str:
    """A possessive keeps its own, since Alice's dog isn't Alice."""
    return word if word.endswith("'s") else word.replace("'", "")


def are_the_same(one: str, other: str) -> bool:
    """Apart from case, accents, punctuation, spaces and "the"."""
    first, second = _read(one), _read(other)
    if not (first.words or first.titles):
        return one.strip() != "" and one.strip().casefold() == other.strip().casefold()
    return first.titles == second.titles and "".join(first.words) == "".join(second.words)


@lru_cache(maxsize=ANSWERS_KEPT)
def are_alike(one: str, other: str) -> bool:
    if are_the_same(one, other):
        return True
    return any(_names_are_alike(first, second) for first in _readings(one) for second in _readings(other))


def _readings(text: str) -> set[_Name]:
    """The whole, and what comes before any description."""
    start = _read(DESCRIPTION.split(text, maxsplit=1)[0])
    return {_read(text), start} if start.words else {_read(text)}


def _names_are_alike(one: _Name, other: _Name) -> bool:
    shares_a_title = bool(one.titles & other.titles)
    if not (one.words and other.words):
        # The Doc may be Doc Sorrel.
        return shares_a_title
    if one.titles and other.titles and not shares_a_title:
        return False
    if "".join(one.words) == "".join(other.words):
        return True
    # Alice may be Bad Alice, but Big Jim isn't Little Jim.
    shorter, longer = sorted((one.words, other.words), key=len)
    return all(any(_words_are_alike(word, each) for each in longer) for word in shorter)


def _words_are_alike(one: str, other: str) -> bool:
    if one == other:
        return True
    if not (one.isalpha() and other.isalpha() and one[0] == other[0]):
        return False
    shorter, longer = sorted((one, other), key=len)
    if len(shorter) >= SHORTEST_NICKNAME and longer.startswith(shorter):
        return True
    return len(shorter) > 2 and SequenceMatcher(None, shorter, longer).ratio() >= LEAST_RATIO
