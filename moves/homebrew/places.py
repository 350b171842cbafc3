"""Says where a fault is, in the words of the person who typed it."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from unicodedata import normalize

from moves.rules.errors import Refused
from moves.rules.links import FieldPath

RESULT_NAMES = {"full": "10+ result (full)", "partial": "7–9 result (partial)", "advanced": "12+ result (advanced)"}
SINGULARS = {
    "choices": "choice",
    "effects": "effect",
    "features": "feature",
    "groups": "group",
    "improvements": "improvement",
    "options": "option",
    "otherwise_effects": "effect if unpicked",
    "stat_lines": "stat line",
}


@dataclass(frozen=True)
class Place:
    owner: str
    path: FieldPath = ()

    @classmethod
    def of(cls, noun: str, name: str) -> "Place":
        if not name.strip():
            return cls(f"This {noun}")
        return cls(f"{noun.capitalize()} {quoted(name)}")

    def at(self, *steps: str | int) -> "Place":
        return Place(self.owner, (*self.path, *steps))

    def refuse(self, cause: str) -> "Fault":
        return Fault(self, cause)

    def in_words(self) -> str:
        words = [self.owner]
        for step in self.path:
            if isinstance(step, str):
                words.append(RESULT_NAMES.get(step, step[:40]))
            else:
                list_name = words.pop()
                item_name = SINGULARS.get(list_name, f"{list_name}, item")
                words.append(f"{item_name} {step + 1}")
        return ", ".join(words)


class Fault(Refused):
    """Keeps its place and its cause apart, for an editor that has other names for the places."""

    def __init__(self, place: Place, cause: str) -> None:
        super().__init__(f"{place.in_words()}: {cause}")
        self.place = place
        self.cause = cause


def quoted(text: str) -> str:
    if len(text) > 60:
        text = text[:59] + "…"
    return f"“{text}”"


def folded(text: str) -> str:
    """The same for any two ways of typing one name."""
    plain = normalize("NFKC", text).casefold().replace("’", "'").replace("_", " ").replace("-", " ")
    return " ".join(plain.split())


def suggestion(word: str, candidates: Iterable[str]) -> str:
    spellings = {folded(each): each for each in candidates}
    close = get_close_matches(folded(word[:100]), spellings, n=1, cutoff=0.7)
    return f" Did you mean {quoted(spellings[close[0]])}?" if close else ""
