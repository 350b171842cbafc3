"""Finds the links in pasted text, after mail and chat have wrapped, quoted and punctuated them."""

import re
from dataclasses import dataclass
from urllib.parse import unquote_plus

from apocalypse.imports.link_endings import HALF_AN_ESCAPE, NEXT_KEY, SCHEME, without_chat, without_punctuation
from moves.rules.errors import Refused

# Added by programs that wrap long words: a byte order mark, a zero-width space, a word joiner and a soft hyphen.
INVISIBLE = re.compile("[\ufeff\u200b\u2060\u00ad]")
MARKDOWN_LABEL = re.compile(r"\[[^\[\]]*\]\((?=<?h\n?t\n?t\n?p|[\w.-]+/)")
MARKDOWN_ESCAPE = re.compile(r"\\([_&*.\-+=])")
HTML_AMPERSAND = re.compile(r"&(?:amp;|#0*38;|#x0*26;)+", re.IGNORECASE)

# An address that follows =, + or an escape is part of something that the player wrote.
WITH_SCHEME = rf"(?<![=+])(?<!%20)(?<!%0A){SCHEME}(?:(?!://)[^ ?]){{0,300}}\?"
WITHOUT_SCHEME = r"""(?<![^\s<(\["'“‘`*|])[\w./:~%-]{0,300}(?:/|\.html)\?(?=[\w\n-]{1,80}=)"""
ADDRESS = re.compile(f"{WITH_SCHEME}|{WITHOUT_SCHEME}", re.IGNORECASE)
BARE_QUERY = re.compile(r"(?<![\w-])(?=[\w-]{1,80}=)")

# What ends a link, by the mark that comes before it.
CLOSERS = {"<": ">|", "[": "]", '"': '"', "“": "”", "«": "»", "`": "`", "|": "|"}
# Mail and chat services send a reader through their own address, with the real one as a value.
REDIRECT = re.compile(r"(?:^|&)(?:url|u|q)=(https?(?::|%3A)[^&]+%3F[^&]+)", re.IGNORECASE)
# It keeps the work on a huge paste small.
MOST_ADDRESSES = 200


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
        ends_in_a_key = parts[-1] != "" and "=" not in parts[-1]
        if self.is_abridged or ends_in_a_key or HALF_AN_ESCAPE.search(self.query):
            raise Refused("That link is cut short. Copy all of it from the browser’s address bar.")
        pairs = []
        for part in parts:
            key, _, value = part.partition("=")
            pairs.append((_decoded(key), _decoded(value)))
        return pairs


def _decoded(text: str) -> str:
    try:
        decoded = unquote_plus(text, errors="strict")
    except UnicodeDecodeError:
        raise Refused("That link is cut short or damaged: it has half of a letter. Copy it again.") from None
    if "\0" in decoded:
        raise Refused("That link is damaged: it holds a NUL character.")
    return decoded.replace("\r\n", "\n").replace("\r", "\n")


def links_in(pasted: str) -> list[Link]:
    """Each address that has a query, in order. A query by itself counts, if there is nothing else."""
    text = _without_formatting(pasted)
    starts = list(ADDRESS.finditer(text))
    if len(starts) > MOST_ADDRESSES:
        raise Refused(f"That text has over {MOST_ADDRESSES} addresses in it. Paste only the characters’ links.")
    if not starts and NEXT_KEY.search(text) and (bare := BARE_QUERY.search(text)):
        starts = [bare]
    ends = [start.start() for start in starts[1:]] + [len(text)]
    return [_without_redirect(_link_at(text, start, end)) for start, end in zip(starts, ends, strict=False)]


def _without_formatting(pasted: str) -> str:
    """Takes out mail's quoting, runs of spaces and of blank lines, and Markdown's labels and escapes."""
    lines = INVISIBLE.sub("", pasted).splitlines()
    unquoted = [line.lstrip("> \t\u00a0") for line in lines]
    text = "\n".join(" ".join(line.split()) for line in unquoted)
    text = re.sub(r"\n{3,}", "\n\n", text)
    text = MARKDOWN_LABEL.sub(" (", text)
    return MARKDOWN_ESCAPE.sub(r"\1", text)


def _link_at(text: str, start: re.Match[str], end: int) -> Link:
    opener = text[max(start.start() - 1, 0) : start.start()]
    rest = text[start.end() : end].partition("</")[0]
    if closer := _closer_in(rest, opener):
        rest = rest[: closer.start()]
    query = without_chat(rest, _widths_before(text, start))
    query = _without_breaks(query)
    query = HTML_AMPERSAND.sub("&", query)
    query = _without_fragment(query)
    address = start[0].replace("\n", "").removesuffix("?")
    trimmed = query if closer else without_punctuation(query)
    is_abridged = query.rstrip(")").endswith("…") or query.removeprefix(trimmed).startswith("...")
    return Link(address, trimmed, is_abridged)


def _closer_in(rest: str, opener: str) -> re.Match[str] | None:
    if opener == "(":
        # Passes over pairs, which a player may have written.
        pairs_and_closers = re.finditer(r"\([^()]*\)|\)", rest)
        return next((found for found in pairs_and_closers if found[0] == ")"), None)
    if opener in CLOSERS:
        return re.search(f"[{re.escape(CLOSERS[opener])}]", rest)
    return None


def _widths_before(text: str, start: re.Match[str]) -> list[int]:
    """Of the lines that the address is on, up to where its query starts."""
    line_start = text.rfind("\n", 0, start.start()) + 1
    return [len(line) for line in text[line_start : start.end()].split("\n")]


def _without_breaks(query: str) -> str:
    """A space is where a line once broke, unless the link has no other way of writing its spaces."""
    query = query.replace("\n", "")
    if re.search(r"\w\+\w|%20", query):
        return query.replace(" ", "")
    return query


def _without_fragment(query: str) -> str:
    """A # with keys after it was written by the player."""
    before, ampersand, last = query.rpartition("&")
    return before + ampersand + last.partition("#")[0]


def _without_redirect(link: Link) -> Link:
    redirect = REDIRECT.search(link.query)
    if not redirect:
        return link
    address, _, query = unquote_plus(redirect[1]).partition("?")
    return Link(address, _without_fragment(query), link.is_abridged)
