"""From typed text to who is meant."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from campaigns.mentions.at_signs import is_within_a_word, starts_of_names
from campaigns.mentions.directory import Nameable, spelling
from campaigns.models.base import NAME_LENGTH

# Room for a namesake's number or kind.
LONGEST = NAME_LENGTH + 20
# Later @ signs in one text stay text.
MOST_NAMES = 100
LITTLE_WORDS = {"a", "an", "and", "at", "in", "of", "on", "the", "to"}
NUMBER = re.compile(r" ?#\d")
NEXT_WORD = re.compile(r" (\w\w)")


@dataclass(frozen=True)
class Found:
    start: int
    # With its @.
    typed: str
    row_id: str


class Finder:
    def __init__(self, everyone: list[Nameable], earlier: Mapping[str, str]) -> None:
        """`earlier` has ids by what was typed before an edit. Those keep their meaning, whatever has been renamed."""
        self.whole: dict[str, set[str]] = defaultdict(set)
        self.parts: dict[str, set[str]] = defaultdict(set)
        self.endings: set[str] = set()
        for each in everyone:
            self._add(each)
        for typed, row_id in earlier.items():
            self.whole[spelling(typed.removeprefix("@"))] = {row_id}

    def _add(self, each: Nameable) -> None:
        # The MC may know an NPC as "#1", because of a namesake that is still a secret.
        numbered = f"{each.name} #1" if each.kind == "NPC" and each.name == each.title else each.name
        for name in (each.title, each.name, each.handle, numbered):
            self.whole[spelling(name)].add(each.id)
        words = [word.strip(',"“”()') for word in spelling(each.title).split()]
        for part in _parts_of_a_name(words):
            self.parts[part].add(each.id)
        for first in range(len(words)):
            self.endings.add(" ".join(words[first:]))

    def find(self, text: str) -> list[Found]:
        found: list[Found] = []
        for start in starts_of_names(text)[:MOST_NAMES]:
            is_within_the_last = bool(found) and start < found[-1].start + len(found[-1].typed)
            if not is_within_the_last and (name := self._name_at(text, start)):
                found.append(name)
        return found

    def _name_at(self, text: str, start: int) -> Found | None:
        """The longest that fits decides. If that could be either of two, it is neither."""
        for end in _ends_of_words(text, start + 1):
            spelt = spelling(text[start + 1 : end])
            ids = self.whole.get(spelt) or self.parts.get(spelt)
            if not ids:
                continue
            if len(ids) > 1 or self._starts_another_name(spelt, text, end):
                return None
            return Found(start, text[start:end], next(iter(ids)))
        return None

    def _starts_another_name(self, spelt: str, text: str, end: int) -> bool:
        """Because "@Rat #9" isn't the only Rat, and "@Bad Bob" isn't Bad Alice."""
        if NUMBER.match(text, end):
            return True
        next_word = NEXT_WORD.match(text, end)
        is_unfinished = spelt not in self.whole and spelt not in self.endings
        return is_unfinished and next_word is not None and next_word[1][0].isupper()


def _parts_of_a_name(words: list[str]) -> Iterator[str]:
    """Each run of its words that could stand for it."""
    for last, word in enumerate(words):
        # Or "@Joe's dog" would be Joe's Girl.
        is_cut_short = word in LITTLE_WORDS or (word.endswith("'s") and last < len(words) - 1)
        if is_cut_short:
            continue
        for first in range(last + 1):
            part = " ".join(words[first : last + 1])
            if len(part) > 1:
                yield part


def first_words(text: str) -> set[str]:
    """How each name in the text would begin, as it is spelt."""
    words = set()
    for start in starts_of_names(text)[:MOST_NAMES]:
        if end := min(_ends_of_words(text, start + 1), default=0):
            words.add(spelling(text[start + 1 : end]).partition(" ")[0])
    return words


def _ends_of_words(text: str, start: int) -> Iterator[int]:
    """Where a name that starts here could end, furthest first."""
    line = text[start : start + LONGEST].partition("\n")[0]
    if line[:1].isspace():
        return
    for end in range(start + len(line), start, -1):
        last, following = text[end - 1], text[end : end + 1] or " "
        if not last.isspace() and not (is_within_a_word(last) and is_within_a_word(following)):
            yield end
