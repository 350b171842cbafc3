"""Says where a fault is, in the words of the person who typed it."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from unicodedata import normalize

from moves.rules.errors import Refused

Path = tuple[str | int, ...]

SPOKEN = {"full": "10+ result (full)", "partial": "7–9 result (partial)", "advanced": "12+ result (advanced)"}
ONE_OF = {
    "choices": "choice",
    "effects": "effect",
    "features": "feature",
    "groups": "group",
    "improvements": "improvement",
    "options": "option",
    "stat_lines": "stat line",
}


@dataclass(frozen=True)
class Place:
    owner: str
    path: Path = ()

    @classmethod
    def of(cls, noun: str, name: str) -> "Place":
        return cls(f"{noun.capitalize()} {quoted(name)}" if name.strip() else f"This {noun}")

    def at(self, *steps: str | int) -> "Place":
        return Place(self.owner, (*self.path, *steps))

    def refuse(self, cause: str) -> "Fault":
        return Fault(self, cause)

    def in_words(self) -> str:
        words = [self.owner]
        for step in self.path:
            if isinstance(step, str):
                words.append(SPOKEN.get(step, step[:40]))
            else:
                words[-1] = f"{ONE_OF.get(words[-1], f'{words[-1]}, item')} {step + 1}"
        return ", ".join(words)


class Fault(Refused):
    """Keeps its place and its cause apart, for an editor that has other names for the places."""

    def __init__(self, place: Place, cause: str) -> None:
        super().__init__(f"{place.in_words()}: {cause}")
        self.place, self.cause = place, cause


def quoted(text: str) -> str:
    return f"“{text if len(text) <= 60 else text[:59] + '…'}”"


def folded(text: str) -> str:
    """The same for any two ways of typing one name."""
    plain = normalize("NFKC", text).casefold().replace("’", "'").replace("_", " ").replace("-", " ")
    return " ".join(plain.split())


def suggestion(word: str, known: Iterable[str]) -> str:
    spellings = {folded(each): each for each in known}
    close = get_close_matches(folded(word[:100]), spellings, n=1, cutoff=0.7)
    return f" Did you mean {quoted(spellings[close[0]])}?" if close else ""
