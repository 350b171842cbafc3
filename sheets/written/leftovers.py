"""What a written sheet says that ours has no place for."""

from collections.abc import Iterable

from sheets.written.sheet import Unplaced


class Leftovers:
    def __init__(self) -> None:
        self.found: list[Unplaced] = []

    def keep(self, label: str, text: object) -> None:
        if str(text).strip():
            self.found.append(Unplaced(label, str(text).strip()))

    def fitting(self, label: str, text: str, most: int) -> str:
        """The text, if it fits its field. One that doesn't is kept whole, and never cut."""
        if len(text.strip()) <= most:
            return text.strip()
        self.keep(label, text)
        return ""

    def line(self, label: str, text: str, most: int) -> str:
        """For a field of one line, which would lose the text's line breaks at its next edit."""
        if len(text.strip().splitlines()) <= 1:
            return self.fitting(label, text, most)
        self.keep(label, text)
        return ""

    def known(self, label: str, keys: Iterable[str], known: Iterable[str]) -> list[str]:
        """Those of the keys that are known, once each."""
        listed, allowed = dict.fromkeys(keys), set(known)
        self.keep(label, ", ".join(key for key in listed if key not in allowed))
        return [key for key in listed if key in allowed]


def as_notes(passages: Iterable[Unplaced]) -> list[str]:
    """A text of several lines starts below its label."""
    return [f"{each.label}:\n{each.text}" if "\n" in each.text else f"{each.label}: {each.text}" for each in passages]
