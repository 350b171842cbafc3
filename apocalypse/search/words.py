"""What counts as a word, and as the same word. After changing it, raise `VERSION` in `log_index.py`."""

import re
from collections.abc import Iterable

from campaigns.folding import fold

# Longer words are told apart by this many letters. PostgreSQL refuses a word of 2 KB.
LONGEST_WORD = 40
# Scripts with no spaces between words: Thai, Lao, Burmese, Khmer, kana and Chinese characters.
UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3005-\u3007\u3040-\u30ff\u3400-\u9fff\U00020000-\U0003ffff"
UNSPACED_RUN = re.compile(f"[{UNSPACED}]+")
# As in "l’eau" and "O’Brien", but not "Gravel’s" or "they’ll".
WORD_AFTER_APOSTROPHE = re.compile("'([^ ']{3,})")


def _pairs_in(run: str) -> list[str]:
    """With no spaces to go by, a word may start anywhere. So each character starts a word of two."""
    return [run[place : place + 2] for place in range(len(run))]


def searchable(text: str) -> str:
    """Its words, each with a space before it."""
    folded = fold(text)
    if not folded.isascii():
        folded = UNSPACED_RUN.sub(lambda run: f" {' '.join(_pairs_in(run[0]))} ", folded)
    return " ".join(["", folded.replace("'", ""), *WORD_AFTER_APOSTROPHE.findall(folded)])


def distinct_words(text: str) -> list[str]:
    return _distinct(searchable(text).split())


def prefixes_in(query: str) -> list[str]:
    """A text matches the query if each of these starts one of its words."""

    def whole_pairs(run: re.Match[str]) -> str:
        pairs = _pairs_in(run[0])
        return f" {' '.join(pairs[:-1] or pairs)} "

    return _distinct(UNSPACED_RUN.sub(whole_pairs, fold(query)).replace("'", "").split())


def _distinct(words: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(word[:LONGEST_WORD] for word in words))


def prefixes_found(prefixes: Iterable[str], text: str) -> set[str]:
    words = searchable(text)
    return {prefix for prefix in prefixes if f" {prefix}" in words}


def has_all(prefixes: Iterable[str], text: str) -> bool:
    words = searchable(text)
    return all(f" {prefix}" in words for prefix in prefixes)
