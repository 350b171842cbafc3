"""What someone wrote in our Markdown, as lines for Discord. Only what our parser read as formatting carries over."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from markdown_it.token import Token

from apocalypse.discord.text import BOLD, BULLET, ITALIC, QUOTE, PostLine, Span, line, without_private_links
from apocalypse.discord.view import TableView
from campaigns.markdown.parser import PARSER
from campaigns.mentions.at_signs import marker_for

MARKS = {"strong": BOLD, "em": ITALIC}


def with_names(view: TableView, entry_id: str, text: str, *, quoted: bool = False) -> list[PostLine]:
    """For words with @names. Each is parsed as a marker, so that a name is never read as Markdown."""
    marker = marker_for(text)
    names: list[str] = []

    def marked(name: str) -> str:
        names.append(name)
        return f"{marker}{len(names) - 1}x"

    def named(span: Span) -> Span:
        return Span(re.sub(rf"{marker}(\d+)x", lambda found: names[int(found[1])], span.words), span.marks)

    lines = from_markdown(view.mentions.plain(entry_id, text, marked), quoted=quoted)
    return [line(*map(named, each.spans), opening=each.opening) for each in lines]


def from_plain_text(text: str) -> list[PostLine]:
    return [line(each) for each in text.splitlines()]


def from_markdown(text: str, *, quoted: bool = False) -> list[PostLine]:
    # Private links go first, since the parser could take part of a key for emphasis.
    tokens = PARSER.parse(without_private_links(text))
    writer = _LineWriter(quotes=int(quoted))
    for token in tokens:
        writer.read(token)
    return writer.lines


@dataclass
class _LineWriter:
    """Discord has one level of quotes, and its headings would shout, so those are bold."""

    quotes: int
    lines: list[PostLine] = field(default_factory=list)
    lists: int = 0
    # The bullet or number that the next line starts with.
    item: str = ""
    is_heading: bool = False
    next_source_line: int = 0

    def read(self, token: Token) -> None:
        match token.type:
            case "blockquote_open" | "blockquote_close":
                self.quotes += token.nesting
            case "heading_open" | "heading_close":
                self.is_heading = token.nesting > 0
            case "list_item_open":
                self.item = "  " * self.lists + (f"{int(token.info)}. " if token.info else BULLET)
                self.lists += 1
            case "list_item_close":
                self.item = ""
                self.lists -= 1
            case "fence":
                code = f"{token.info}\n{token.content}".strip("\n")
                self._add(token, [[Span(each)] for each in code.splitlines()])
            case "inline":
                self._add(token, list(_spans_by_line(token.children or [], self.is_heading)))

    def _add(self, token: Token, spans_by_line: list[list[Span]]) -> None:
        first, end = token.map or (0, 0)
        if self.lines and first > self.next_source_line:
            self.lines.append(PostLine())
        self.next_source_line = end
        for spans in spans_by_line:
            opening = (QUOTE if self.quotes else "") + (self.item or "  " * self.lists)
            self.lines.append(line(*spans, opening=opening))
            self.item = ""


def _spans_by_line(tokens: list[Token], is_bold: bool) -> Iterator[list[Span]]:
    open_marks = [BOLD] if is_bold else []
    spans: list[Span] = []
    address = ""
    for token in tokens:
        if token.type == "hardbreak":
            yield spans
            spans = []
        elif token.tag in MARKS and token.nesting > 0:
            open_marks.append(MARKS[token.tag])
        elif token.tag in MARKS:
            open_marks.pop()
        elif token.type == "link_open":
            address = "" if token.markup == "linkify" else str(token.attrs["href"])
        elif token.type == "link_close" and address:
            # Spelt out, so that nobody follows a link without seeing where it leads.
            spans.append(Span(f" ({address})"))
        else:
            spans.append(Span(token.content, tuple(mark for mark in (BOLD, ITALIC) if mark in open_marks)))
    yield spans
