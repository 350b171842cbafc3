"""A message's formatting, for a Markdown file. Only what our own parser read as formatting carries over."""

from apocalypse.discord.passages import from_markdown
from apocalypse.discord.text import PostLine, Span
from apocalypse.markdown_text import as_text


def as_block_quote(passage: str) -> list[str]:
    """Its lines. They are read as for Discord, which spells out a link's address and never shows a picture."""
    return [f"> {_line(line)}".rstrip() for line in from_markdown(passage)]


def _line(line: PostLine) -> str:
    return line.opening + "".join(map(_span, line.spans)).strip()


def _span(span: Span) -> str:
    """Marks must touch their words, so any spaces go outside them."""
    if not span.words.strip():
        return span.words
    before = " " if span.words[0].isspace() else ""
    after = " " if span.words[-1].isspace() else ""
    marks = "".join(span.marks)
    return f"{before}{marks}{as_text(span.words)}{marks}{after}"
