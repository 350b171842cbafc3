"""Text without case or accents. After changing it, raise `VERSION` in `apocalypse/search/log_index.py`."""

import re
import unicodedata

APOSTROPHES = "'‘’ʼ`´"
# Letters that Unicode doesn't treat as a plain letter with an accent.
PLAIN_SPELLINGS = {
    "æ": "ae",
    "ð": "d",
    "đ": "d",
    "ħ": "h",
    "ı": "i",
    "ł": "l",
    "ø": "o",
    "œ": "oe",
    "þ": "th",
    # So that Ψ-harm can be found from any keyboard.
    "ψ": "psi",
}
KATAKANA = range(0x30A1, 0x30F7)
KATAKANA_TO_HIRAGANA = -0x60
VARIATION_SELECTOR = re.compile("[\ufe00-\ufe0f\U000e0100-\U000e01ef]")


class Foldings(dict[int, str]):
    """What each character is searched as, by its code point. It is a table for `str.translate` that fills itself."""

    def __missing__(self, code_point: int) -> str:
        character = chr(code_point)
        if unicodedata.category(character) in ("Cn", "Co", "Cs"):
            # A million code points mean nothing, and aren't worth keeping.
            return " "
        self[code_point] = _fold_character(character)
        return self[code_point]


FOLDINGS = Foldings()


def _fold_character(character: str) -> str:
    if character in APOSTROPHES:
        return "'"
    parts = unicodedata.normalize("NFKD", character)
    return "".join(_fold_part(each) for part in parts if not _is_ignored(part) for each in part.casefold())


def _is_ignored(part: str) -> bool:
    """Accents, and marks that have no shape."""
    is_accent = unicodedata.combining(part) != 0
    return is_accent or unicodedata.category(part) == "Cf" or bool(VARIATION_SELECTOR.match(part))


def _fold_part(part: str) -> str:
    category = unicodedata.category(part)
    if part in APOSTROPHES:
        return "'"
    if ord(part) in KATAKANA:
        return chr(ord(part) + KATAKANA_TO_HIRAGANA)
    if category == "So":
        # An emoji is a word by itself.
        return f" {part} "
    is_in_a_word = category[0] in "LMN"
    return PLAIN_SPELLINGS.get(part, part) if is_in_a_word else " "


def fold(text: str) -> str:
    """Without case or accents. Punctuation becomes spaces, apart from apostrophes."""
    return text.translate(FOLDINGS)
