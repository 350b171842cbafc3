"""Finds the links in pasted text, after mail and chat have wrapped, quoted and punctuated them."""

import re
from dataclasses import dataclass
from urllib.parse import unquote_plus

from moves.rules.errors import Refused

# Added by programs that wrap long words: a byte order mark, a zero-width space, a word joiner and a soft hyphen.
INVISIBLE = re.compile("[\ufeff\u200b\u2060\u00ad]")
MARKDOWN_LABEL = re.compile(r"\[[^\[\]]*\]\((?=<?h\n?t\n?t\n?p|[\w.-]+/)")
MARKDOWN_ESCAPE = re.compile(r"\\([_&*.\-+=])")
HTML_AMPERSAND = re.compile(r"&(?:amp;|#0*38;|#x0*26;)+", re.IGNORECASE)

# A line may break between any two characters.
SCHEME = r"h\n?t\n?t\n?p\n?(?:s\n?)?:\n?/\n?/"
# An address that follows =, + or an escape is part of something that the player wrote.
WITH_SCHEME = rf"(?<![=+])(?<!%20)(?<!%0A){SCHEME}(?:(?!://)[^ ?]){{0,300}}\?"
WITHOUT_SCHEME = r"""(?<![^\s<(\["'“‘`*|])[\w./:~%-]{0,300}(?:/|\.html)\?(?=[\w\n-]{1,80}=)"""
ADDRESS = re.compile(f"{WITH_SCHEME}|{WITHOUT_SCHEME}", re.IGNORECASE)
BARE_QUERY = re.compile(r"(?<![\w-])(?=[\w-]{1,80}=)")

CLOSERS = {"<": ">|", "[": "]", '"': '"', "“": "”", "«": "»", "`": "`", "|": "|"}
PUNCTUATION = ".,;:!?'\"’”»>]*_~`|。、，"
NEXT_KEY = re.compile(r"&(?:amp;)*[\w-]+=")
WORD = re.compile(r"(\s*)(\S+)")
ESCAPE = re.compile(r"%[0-9A-Fa-f]{2}")
HALF_AN_ESCAPE = re.compile(r"%[0-9A-Fa-f]?$")
NUMBER = re.compile(r"(?:%2B|[-+])?\d+")
# Where mail programs and editors break lines.
USUAL_WIDTHS = (60, 64, 70, 72, 74, 75, 76, 77, 78, 79, 80, 100, 120, 998)
# These keep the work on a huge paste small.
MOST_ADDRESSES = 200
ENOUGH_OF_A_VALUE = 200
RECENT_LINES = 10


@dataclass(frozen=True)
class Link:
    # All before the question mark.
    address: str
    # Still form-encoded.
    query: str
    # A chat program has shortened it to an ellipsis.
    is_abridged: bool = False

    def pairs(self) -> list[tuple[str, str]]:
        """Raises `Refused` if it shows signs of being incomplete."""
        parts = self.query.split("&")
        if self.is_abridged or HALF_AN_ESCAPE.search(self.query) or (parts[-1] and "=" not in parts[-1]):
            raise Refused("That link is cut short. Copy all of it from the browser’s address bar.")
        try:
            return [(_decoded(key), _decoded(value)) for key, _, value in (part.partition("=") for part in parts)]
        except UnicodeDecodeError:
            raise Refused("That link is cut short or damaged: it has half of a letter. Copy it again.") from None


def _decoded(text: str) -> str:
    decoded = unquote_plus(text, errors="strict")
    if "\0" in decoded:
        raise Refused("That link is damaged: it holds a NUL character.")
    return decoded.replace("\r\n", "\n").replace("\r", "\n")


def links_in(text: str) -> list[Link]:
    """Each address that has a query, in order. A query by itself counts, if there is nothing else."""
    lines = INVISIBLE.sub("", text).splitlines()
    text = "\n".join(" ".join(line.lstrip("> \t\u00a0").split()) for line in lines)
    text = re.sub(r"\n{3,}", "\n\n", text)
    text = MARKDOWN_ESCAPE.sub(r"\1", MARKDOWN_LABEL.sub(" (", text))
    starts = list(ADDRESS.finditer(text))
    if len(starts) > MOST_ADDRESSES:
        raise Refused(f"That text has over {MOST_ADDRESSES} addresses in it. Paste only the characters’ links.")
    if not starts and NEXT_KEY.search(text) and (bare := BARE_QUERY.search(text)):
        starts = [bare]
    ends = [*(start.start() for start in starts[1:]), len(text)]
    return [_unwrapped(_link_at(text, start, end)) for start, end in zip(starts, ends, strict=False)]


def _link_at(text: str, start: re.Match[str], end: int) -> Link:
    opener = text[max(start.start() - 1, 0) : start.start()]
    rest = text[start.end() : end].partition("</")[0]
    if closer := _closer_in(rest, opener):
        rest = rest[: closer.start()]
    query = _closed_up(_without_chat(rest, _widths_before(text, start)))
    query = _without_fragment(HTML_AMPERSAND.sub("&", query))
    address = start[0].replace("\n", "").removesuffix("?")
    trimmed = query if closer else _without_punctuation(query)
    is_abridged = query.rstrip(")").endswith("…") or query.removeprefix(trimmed).startswith("...")
    return Link(address, trimmed, is_abridged)


def _closer_in(rest: str, opener: str) -> re.Match[str] | None:
    if opener == "(":
        # Passes over pairs, which a player may have written.
        return next((found for found in re.finditer(r"\([^()]*\)|\)", rest) if found[0] == ")"), None)
    return re.search(f"[{re.escape(CLOSERS[opener])}]", rest) if opener in CLOSERS else None


def _widths_before(text: str, start: re.Match[str]) -> list[int]:
    """Of the lines that the address is on, up to where its query starts."""
    line_start = text.rfind("\n", 0, start.start()) + 1
    return [len(line) for line in text[line_start : start.end()].split("\n")]


def _without_chat(rest: str, widths: list[int]) -> str:
    """All up to the last key is the link's. Each word after that must look as if it carries the link on."""
    end = max((found.end() for found in NEXT_KEY.finditer(rest)), default=0)
    first, *others = rest[:end].split("\n")
    widths = [*widths[:-1], widths[-1] + len(first), *map(len, others)]
    pair = "".join(rest[:end].rpartition("&")[2].split())
    for piece in WORD.finditer(rest, end):
        gap, word = piece.groups()
        is_alone = rest[piece.end() : piece.end() + 1] in ("", "\n")
        if gap and not _carries_on(pair, gap, word, widths, is_alone=is_alone):
            break
        end = piece.end()
        key, equals, value = (pair + word).rpartition("&")[2].partition("=")
        pair = key[:ENOUGH_OF_A_VALUE] + equals + value[-ENOUGH_OF_A_VALUE:]
        if "\n" in gap:
            widths = [*widths[-RECENT_LINES:], 0]
        widths[-1] += len(word)
    return rest[:end]


def _carries_on(pair: str, gap: str, word: str, widths: list[int], *, is_alone: bool) -> bool:
    """`pair` is the key and value that the link has got to, and `widths` are those of its lines so far."""
    if re.search(SCHEME, word, re.IGNORECASE):
        # Another address, which may be a secret one such as a seat's. The site escapes those that a player wrote.
        return False
    _, equals, value = pair.partition("=")
    if not equals:
        return "=" in word or (gap == "\n" and is_alone)
    if HALF_AN_ESCAPE.search(value) or ESCAPE.search(word) or re.search(r"&[\w-]*$|&[\w;-]+=", word):
        return True
    is_number = bool(NUMBER.fullmatch(value))
    if gap != "\n":
        is_joined = value.endswith("+") or re.search(r"\w\+", word) or (word.startswith("+") and not is_number)
        return gap == " " and bool(is_joined or (not value and word.isdecimal()))
    if len(widths) > 1 and widths[-1] == widths[-2]:
        # The line was as full as the one before, so it was broken for want of room.
        return not (is_number and word.rstrip(PUNCTUATION).isalpha())
    if not is_alone:
        return False
    if not value or value.endswith(("+", "-")) or re.search(r"\w\+|\+[^\W\d]", word):
        return True
    is_full = widths[-1] >= max(widths) if len(widths) > 1 else widths[0] in USUAL_WIDTHS
    return is_full and (not is_number or word.isdecimal())


def _closed_up(query: str) -> str:
    """A space is where a line once broke, unless the link has no other way of writing its spaces."""
    query = query.replace("\n", "")
    if re.search(r"\w\+\w|%20", query):
        return query.replace(" ", "")
    return query


def _without_fragment(query: str) -> str:
    """A # with keys after it was written by the player."""
    before, ampersand, last = query.rpartition("&")
    return before + ampersand + last.partition("#")[0]


def _without_punctuation(query: str) -> str:
    trimmed = query.rstrip(PUNCTUATION + ")")
    ending = query[len(trimmed) :]
    value = trimmed.rpartition("=")[2]
    if ending.startswith(")") and value.count("(") > value.count(")"):
        return trimmed + ")"
    # Full stops aren't escaped, so those that end a sentence of the player's stay with it.
    is_sentence = len(unquote_plus(value).split()) > 2
    return trimmed + ending[: len(ending) - len(ending.lstrip("."))] if is_sentence else trimmed


def _unwrapped(link: Link) -> Link:
    """Mail and chat services send a reader through their own address, with the real one as a value."""
    inner = re.search(r"(?:^|&)(?:url|u|q)=(https?(?::|%3A)[^&]+%3F[^&]+)", link.query, re.IGNORECASE)
    if not inner:
        return link
    address, _, query = unquote_plus(inner[1]).partition("?")
    return Link(address, _without_fragment(query), link.is_abridged)
