"""Which of a text's @ signs can start a name."""

import hashlib
import re
import unicodedata

from campaigns.markdown.parser import PARSER


def is_within_a_word(letter: str) -> bool:
    """Chinese and Japanese put no spaces between words, so a name can start or end at any of their letters."""
    return unicodedata.category(letter)[0] in "LMN" and unicodedata.east_asian_width(letter) != "W"


def marker_for(text: str) -> str:
    """A word that isn't in the text, and that Markdown leaves alone."""
    return "m" + hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]


def starts_of_names(text: str) -> list[int]:
    """Leaves out any in an e-mail address, a link or code."""
    marker = marker_for(text)

    def marked(sign: re.Match[str]) -> str:
        before = text[sign.start() - 1] if sign.start() else " "
        return "@" if before == "@" or is_within_a_word(before) else f"@{marker}{sign.start()}x"

    return [int(start) for start in re.findall(rf"{marker}(\d+)x", _prose_of(re.sub("@", marked, text)))]


def _prose_of(text: str) -> str:
    prose = []
    for block in PARSER.parse(text):
        is_in_a_link = False
        for token in block.children or ():
            if token.type in ("link_open", "link_close"):
                is_in_a_link = token.type == "link_open"
            elif token.type == "text" and not is_in_a_link:
                prose.append(token.content)
    return " ".join(prose)
