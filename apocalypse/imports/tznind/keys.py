"""A link's keys, read through an object that remembers which have been used, so that no word is lost."""

import re
from collections.abc import Callable, Mapping

from sheets.written.sheet import Unplaced

UNTICKED = ("", "0", "false", "off")
# People type a true minus sign or a dash, and sometimes a space after it.
NUMBER = re.compile(r"([-+−–—]?) ?(\d{1,6})")


class Keys:
    def __init__(self, values: Mapping[str, str]) -> None:
        self._values = {key: value.strip() for key, value in values.items() if value.strip()}
        self._used: set[str] = set()
        self._labels: dict[str, str] = {}
        self._noted: list[Unplaced] = []

    def __contains__(self, key: str) -> bool:
        """Whether it has a value. Asking doesn't use it."""
        return key in self._values

    def peek(self, key: str) -> str:
        """Its value, without using it."""
        return self._values.get(key, "")

    def is_left(self, key: str) -> bool:
        """Whether it has a value that nothing has used yet."""
        return key in self._values and key not in self._used

    def matching(self, pattern: str) -> list[str]:
        """The keys that match in full, in the link's order, without using them."""
        return [key for key in self._values if re.fullmatch(pattern, key)]

    def text(self, key: str) -> str:
        """The caller must put all of it on the sheet."""
        self._used.add(key)
        return self.peek(key)

    def ticked(self, key: str) -> bool:
        """Words where a tick belongs count as one, and are left over too."""
        value = self.peek(key).lower()
        if value in (*UNTICKED, "1", "true", "on"):
            self._used.add(key)
        return value not in UNTICKED

    def number(self, key: str, least: int = -99, most: int = 99) -> int | None:
        """Its first whole number, brought within bounds. If it says any more than that, it is left over too."""
        found = NUMBER.search(self.peek(key))
        if not found:
            return None
        written = int(found[2]) * (1 if found[1] in ("", "+") else -1)
        if found[0].strip() == self.peek(key) and least <= written <= most:
            self._used.add(key)
        return min(max(written, least), most)

    def picks(self, id: str, count: int) -> list[int]:
        """The places picked in an entry's list, from 0. Older links have one choice where newer ones have boxes."""
        places = {place for place in range(count) if self.ticked(f"move_{id}_p{place + 1}")}
        for place in range(count):
            if self.peek(f"move_{id}_pickone") == str(place + 1):
                self.ignore(f"move_{id}_pickone")
                places.add(place)
        return sorted(places)

    def ignore(self, *keys: str) -> None:
        """For keys that hold nothing of the player's."""
        self._used.update(keys)

    def ignore_ticks(self, *keys: str) -> None:
        """For boxes that say nothing new, whether ticked or not."""
        for key in keys:
            self.ticked(key)

    def label(self, key: str, label: str) -> None:
        """What to call it in the notes, should it be left over."""
        self._labels[key] = label

    def unplaced(self, label: str, text: str) -> None:
        """Sends words to the notes, and to the list of what couldn't be placed."""
        if text:
            self._noted.append(Unplaced(label, text))

    def left_over(self, label_of: Callable[[str], str] = str) -> list[Unplaced]:
        unused = [key for key in self._values if key not in self._used]
        return [*self._noted, *(Unplaced(self._labels.get(key) or label_of(key), self._values[key]) for key in unused)]
