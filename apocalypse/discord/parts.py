"""Shares out lines that are too long for one post among several."""

import unicodedata
from collections.abc import Sequence
from dataclasses import replace

from apocalypse.discord.text import SMALL, PostLine, length, line, tidied, written

# Enough for the longest message, even if every character of it must be escaped.
MOST_PARTS = 12
GOES_ON = line("It goes on at the table.", opening=SMALL)
LONGEST_HEADING = 100
# A paragraph that would get no more than this at the end of a part starts the next one instead.
SHORTEST_START = 600
LONGEST_WORD_KEPT_WHOLE = 40
JOINER = "\u200d"
FLAG_LETTERS = "".join(map(chr, range(0x1F1E6, 0x1F200)))


def written_in_parts(limit: int, lines: Sequence[PostLine], foot: Sequence[PostLine] = ()) -> list[str]:
    """Each later part repeats the first line, since other posts may come between. The foot ends the last."""
    # Tidied before it is split, so that half of a private link can't get through.
    rest = [tidied(each) for each in lines]
    heading = line(rest[0].words[:LONGEST_HEADING], ", continued", opening=SMALL)
    parts: list[str] = []
    while length(whole := written([*rest, *foot])) > limit:
        kept, rest = _split_to_fit(limit, rest, room_for=[GOES_ON, *foot])
        if len(parts) == MOST_PARTS - 1:
            return [*parts, written([*kept, GOES_ON, *foot])]
        parts.append(written(kept))
        rest = [heading, *rest]
    return [*parts, whole]


def _split_to_fit(limit: int, lines: list[PostLine], room_for: list[PostLine]) -> tuple[list[PostLine], list[PostLine]]:
    """Searches for how many characters can stay, since escaping makes some longer than others."""
    fits, too_many = 0, limit
    while too_many - fits > 1:
        count = (fits + too_many) // 2
        kept, _ = _split(lines, count)
        if length(written([*kept, *room_for])) <= limit:
            fits = count
        else:
            too_many = count
    return _split(lines, fits)


def _split(lines: list[PostLine], count: int) -> tuple[list[PostLine], list[PostLine]]:
    """The lines as far as this many characters at most, and the rest."""
    for place, each in enumerate(lines):
        if len(each.words) <= count:
            count -= len(each.words) + 1
        elif place and count <= SHORTEST_START:
            return lines[:place], lines[place:]
        else:
            # An address that is longer than a whole part has no clean break.
            start, end = _cut(each, _clean_break(each.words, count) or count)
            return [*lines[:place], start], [end, *lines[place + 1 :]]
    return lines, []


def _cut(whole: PostLine, count: int) -> tuple[PostLine, PostLine]:
    start, end = [], []
    for span in whole.spans:
        start.append(replace(span, words=span.words[:count]))
        end.append(replace(span, words=span.words[count:]))
        count = max(count - len(span.words), 0)
    return line(*start, opening=whole.opening), line(*end, opening=whole.opening)


def _clean_break(words: str, count: int) -> int:
    """Between words if it can be, and never within an address, an accented letter or an emoji."""
    space = max(words.rfind(" ", 0, count + 1), 0)
    if count - space <= LONGEST_WORD_KEPT_WHOLE or "://" in words[space:count]:
        return space
    while count and (_joins_the_one_before(words[count]) or words[count - 1] == JOINER):
        count -= 1
    # A flag is a pair of these.
    flag_letters = count - len(words[:count].rstrip(FLAG_LETTERS))
    return count - flag_letters % 2


def _joins_the_one_before(character: str) -> bool:
    """Accents, skin tones and the like belong to the character before them."""
    return character == JOINER or unicodedata.category(character) in ("Mn", "Mc", "Me", "Sk")
