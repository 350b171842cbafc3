"""Guesses where a pasted link ends, when it may have been broken over lines and followed by someone's own words."""

import re
from urllib.parse import unquote_plus

# A line may break between any two characters.
SCHEME = r"h\n?t\n?t\n?p\n?(?:s\n?)?:\n?/\n?/"
PUNCTUATION = ".,;:!?'\"’”»>]*_~`|。、，"
NEXT_KEY = re.compile(r"&(?:amp;)*[\w-]+=")
PART_OF_A_KEY = re.compile(r"&[\w-]*$|&[\w;-]+=")
GAP_AND_WORD = re.compile(r"(\s*)(\S+)")
ESCAPE = re.compile(r"%[0-9A-Fa-f]{2}")
HALF_AN_ESCAPE = re.compile(r"%[0-9A-Fa-f]?$")
NUMBER = re.compile(r"(?:%2B|[-+])?\d+")
# In a link, a plus stands for a space.
PLUS_AFTER_A_WORD = re.compile(r"\w\+")
PLUS_BEFORE_A_LETTER = re.compile(r"\+[^\W\d]")
# Where mail programs and editors break lines.
USUAL_WIDTHS = (60, 64, 70, 72, 74, 75, 76, 77, 78, 79, 80, 100, 120, 998)
# These keep the work on a huge paste small.
ENOUGH_OF_A_VALUE = 200
RECENT_LINES = 10


def without_chat(rest: str, address_widths: list[int]) -> str:
    """All up to the last key is the link's. Each word after that must look as if it carries the link on."""
    end = max((found.end() for found in NEXT_KEY.finditer(rest)), default=0)
    link = _LinkSoFar(rest[:end], address_widths)
    for piece in GAP_AND_WORD.finditer(rest, end):
        gap, word = piece.groups()
        ends_its_line = rest[piece.end() : piece.end() + 1] in ("", "\n")
        if gap and not link.goes_on_with(gap, word, ends_its_line=ends_its_line):
            break
        link.add(gap, word)
        end = piece.end()
    return rest[:end]


class _LinkSoFar:
    """The key and value that a link has got to, and the widths of its latest lines."""

    def __init__(self, query: str, address_widths: list[int]) -> None:
        first_line, *later_lines = query.split("\n")
        self.widths = list(address_widths)
        self.widths[-1] += len(first_line)
        self.widths += [len(line) for line in later_lines]
        last_pair = "".join(query.rpartition("&")[2].split())
        self.key, self.equals, self.value = last_pair.partition("=")

    def add(self, gap: str, word: str) -> None:
        last_pair = f"{self.key}{self.equals}{self.value}{word}".rpartition("&")[2]
        key, self.equals, value = last_pair.partition("=")
        self.key = key[:ENOUGH_OF_A_VALUE]
        self.value = value[-ENOUGH_OF_A_VALUE:]
        if "\n" in gap:
            self.widths = [*self.widths[-RECENT_LINES:], 0]
        self.widths[-1] += len(word)

    def goes_on_with(self, gap: str, word: str, *, ends_its_line: bool) -> bool:
        if re.search(SCHEME, word, re.IGNORECASE):
            # Another address, which may be a secret one such as a seat's. The site escapes those that a player wrote.
            return False
        if not self.equals:
            return "=" in word or (gap == "\n" and ends_its_line)
        if HALF_AN_ESCAPE.search(self.value) or ESCAPE.search(word) or PART_OF_A_KEY.search(word):
            return True
        if gap == "\n":
            return self._goes_on_after_a_line_break(word, is_whole_line=ends_its_line)
        return gap == " " and self._goes_on_after_a_space(word)

    def _goes_on_after_a_space(self, word: str) -> bool:
        if self.value.endswith("+") or PLUS_AFTER_A_WORD.search(word):
            return True
        if word.startswith("+"):
            return not self._is_at_a_number()
        return not self.value and word.isdecimal()

    def _goes_on_after_a_line_break(self, word: str, *, is_whole_line: bool) -> bool:
        if len(self.widths) > 1 and self.widths[-1] == self.widths[-2]:
            # The line was as full as the one before, so it was broken for want of room.
            is_all_letters = word.rstrip(PUNCTUATION).isalpha()
            return not (self._is_at_a_number() and is_all_letters)
        if not is_whole_line:
            return False
        if not self.value or self.value.endswith(("+", "-")):
            return True
        if PLUS_AFTER_A_WORD.search(word) or PLUS_BEFORE_A_LETTER.search(word):
            return True
        if self._is_at_a_number() and not word.isdecimal():
            return False
        return self._has_filled_its_line()

    def _is_at_a_number(self) -> bool:
        return NUMBER.fullmatch(self.value) is not None

    def _has_filled_its_line(self) -> bool:
        if len(self.widths) == 1:
            return self.widths[0] in USUAL_WIDTHS
        return self.widths[-1] == max(self.widths)


def without_punctuation(query: str) -> str:
    trimmed = query.rstrip(PUNCTUATION + ")")
    ending = query.removeprefix(trimmed)
    value = trimmed.rpartition("=")[2]
    if ending.startswith(")") and value.count("(") > value.count(")"):
        return trimmed + ")"
    is_sentence = len(unquote_plus(value).split()) > 2
    if not is_sentence:
        return trimmed
    # Full stops aren't escaped, so those that end a sentence of the player's stay with it.
    full_stops = ending.removesuffix(ending.lstrip("."))
    return trimmed + full_stops
