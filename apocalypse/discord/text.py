"""Text in Discord's own Markdown. Everything is given as plain words, and escaped only here, as it is written out."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from urllib.parse import quote

from campaigns.text_direction import isolate

BOLD = "**"
ITALIC = "*"
STRUCK = "~~"
QUOTE = "> "
BULLET = "- "
SMALL = "-# "

# It has no width, and keeps Discord from reading its neighbours as one sign.
WEDGE = "\u200b"

# A colon matters only in an emoji's name or before an app's address, so "9:00" is left readable.
SYNTAX = re.compile(r"[\\*_~`|<>\[\]#]|:(?=//|[\w+-]{1,60}:)")
OPENING_DASH = re.compile(r"^(\s*)-")
OPENING_NUMBER = re.compile(r"^(\s*\d+)\.")
# A backslash doesn't stop these from being mentions.
MENTION = re.compile(r"@(?=everyone|here|[!&]?\d)")
SPACES = re.compile(r"[\s\x00-\x1f\x7f-\x9f]+")

# A closing bracket at its end is its own only if it has the opening one, as in "/wiki/Mercury_(planet)".
ADDRESS = re.compile(
    r"""(
        https?://[^\s<>]* \([^\s<>()]*\) (?=[.,:;!?"'”’)\]]*(?:[\s<>]|$))
        | https?://[^\s<>]* [^\s<>.,:;!?"'”’)\]]
    )""",
    re.VERBOSE,
)
UNSAFE_IN_AN_ADDRESS = re.compile(r"[\\*`|\[\]]|@(?=everyone|here)")
UNBROKEN = re.compile(r"[^\s()<>\[\]\"]+")
# A seat's link, an invite, the shared screen's link, or a webhook's address. Each lets in whoever holds it.
PRIVATE_LINK = re.compile(r"/(?:seat|join|watch)/[\w\\-]{24}|/webhooks/\d+/")


@dataclass(frozen=True)
class Span:
    words: str
    # Such as BOLD, from the outermost in.
    marks: tuple[str, ...] = ()


@dataclass(frozen=True)
class PostLine:
    spans: tuple[Span, ...] = ()
    # Such as QUOTE. It is never escaped, so it must never be anyone's words.
    opening: str = ""

    @property
    def words(self) -> str:
        return "".join(span.words for span in self.spans)


def line(*parts: Span | str, opening: str = "") -> PostLine:
    return PostLine(tuple(Span(part) if isinstance(part, str) else part for part in parts), opening)


def bold(words: str) -> Span:
    return Span(words, (BOLD,))


def italic(words: str) -> Span:
    return Span(words, (ITALIC,))


def struck_out(whole: PostLine) -> PostLine:
    return replace(whole, spans=tuple(Span(span.words, (STRUCK,)) for span in whole.spans))


def without_private_links(words: str) -> str:
    return UNBROKEN.sub(lambda word: "(private link)" if PRIVATE_LINK.search(word[0]) else word[0], words)


def length(text: str) -> int:
    """Discord doesn't say what a character is. UTF-16 gives the highest count, with two for most emoji."""
    return len(text.encode("utf-16-le")) // 2


def written(lines: Sequence[PostLine]) -> str:
    return "\n".join(_written_line(tidied(each)) for each in lines).strip("\n")


def tidied(whole: PostLine) -> PostLine:
    """Neighbours with the same marks are joined, so that nothing hides from escaping by lying across two."""
    spans: list[Span] = []
    for span in whole.spans:
        if spans and spans[-1].marks == span.marks:
            spans[-1] = replace(span, words=spans[-1].words + span.words)
        elif span.words:
            spans.append(span)
    tidy = [replace(span, words=without_private_links(SPACES.sub(" ", span.words))) for span in spans]
    return replace(whole, spans=tuple(tidy))


def _written_line(whole: PostLine) -> str:
    text = ""
    for span in whole.spans:
        # Splitting leaves the addresses in the odd places.
        for place, words in enumerate(ADDRESS.split(span.words)):
            piece = _address(words) if place % 2 else _marked(words, span.marks)
            if text.endswith(("*", "~")) and piece.startswith(("*", "~")):
                text += WEDGE
            text += piece
    return whole.opening + text.strip()


def _address(address: str) -> str:
    """A backslash would become part of it. The angle brackets keep Discord from showing a preview."""
    return f"<{UNSAFE_IN_AN_ADDRESS.sub(lambda sign: quote(sign[0]), address)}>"


def _marked(words: str, marks: tuple[str, ...]) -> str:
    """Marks count only when they touch the words, so spaces stay outside."""
    core = words.strip()
    if not core:
        return words
    before, _, after = words.partition(core)
    text = _escaped(isolate(core))
    if marks and core.endswith(("*", "~", "\\")):
        text += WEDGE
    return f"{before}{''.join(marks)}{text}{''.join(reversed(marks))}{after}"


def _escaped(words: str) -> str:
    text = SYNTAX.sub(r"\\\g<0>", words)
    text = OPENING_DASH.sub(r"\1\\-", text)
    text = OPENING_NUMBER.sub(r"\1\\.", text)
    return MENTION.sub(f"@{WEDGE}", text)
