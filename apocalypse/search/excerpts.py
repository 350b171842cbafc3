"""Shows where a text matched, in the text's own spelling."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterator
from itertools import accumulate

from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe

from apocalypse.search import words
from campaigns.folding import FOLDINGS
from campaigns.text_direction import isolate

EXCERPT_LENGTH = 160
# How much is shown before the first match, in a text too long to show whole.
LEAD_IN = 40


def excerpt(text: str, prefixes: Collection[str]) -> SafeString:
    """The part around its first match, as HTML, with each match in a <mark>."""
    # Isolated before it is marked, so that a mark never splits a right-to-left phrase in two.
    shown = isolate(_around_first_match(" ".join(text.split()), prefixes))
    pieces, done = [], 0
    for start, end in _joined(_matches_in(shown, prefixes)):
        pieces.append(format_html("{}<mark>{}</mark>", shown[done:start], shown[start:end]))
        done = end
    return mark_safe("".join([*pieces, escape(shown[done:])]))


def _around_first_match(text: str, prefixes: Collection[str]) -> str:
    if len(text) <= EXCERPT_LENGTH:
        return text
    first, _ = next(_matches_in(text, prefixes), (0, 0))
    start = max(0, min(first - LEAD_IN, len(text) - EXCERPT_LENGTH))
    if start and (space := text.find(" ", start, first)) >= 0:
        start = space + 1
    end = start + EXCERPT_LENGTH
    if end < len(text) and (space := text.rfind(" ", end - LEAD_IN, end)) > first:
        end = space
    before = "…" if start else ""
    after = "…" if end < len(text) else ""
    return before + text[start:end] + after


def _matches_in(text: str, prefixes: Collection[str]) -> Iterator[tuple[int, int]]:
    """Where each starts and ends in the text. They may overlap."""
    if not prefixes:
        return
    folded_characters = [FOLDINGS[ord(character)] for character in text]
    # Where each character starts once folded, since "ß" takes two places there and an accent none.
    starts = list(accumulate(map(len, folded_characters), initial=0))
    longest_first = sorted(prefixes, key=len, reverse=True)
    pattern = "|".join(map(_pattern_for, longest_first))
    for match in re.finditer(f"(?=({pattern}))", "".join(folded_characters)):
        start = bisect_right(starts, match.start(1)) - 1
        end = bisect_left(starts, match.end(1))
        # An accent stays with its letter.
        while end < len(text) and not folded_characters[end]:
            end += 1
        yield start, end


def _pattern_for(prefix: str) -> str:
    letters = "'*".join(map(re.escape, prefix))
    if words.UNSPACED_RUN.match(prefix):
        return letters
    at_a_word = f"(?<![^ {words.UNSPACED}])"
    after_an_apostrophe = "(?:(?<=')(?=[^ ']{3})|(?<![^ ]')(?<='))"
    return f"(?:{at_a_word}|{after_an_apostrophe}){letters}"


def _joined(matches: Iterator[tuple[int, int]]) -> list[tuple[int, int]]:
    joined: list[tuple[int, int]] = []
    for start, end in matches:
        if joined and start <= joined[-1][1]:
            start, earlier_end = joined.pop()
            end = max(end, earlier_end)
        joined.append((start, end))
    return joined
