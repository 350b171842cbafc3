"""From typed text to HTML, and to plain words."""

import re
from collections.abc import Iterator
from html import escape
from itertools import groupby

from django.utils.safestring import SafeString
from django.utils.text import Truncator
from markdown_it.renderer import RendererHTML
from markdown_it.token import Token

from campaigns import text_direction
from campaigns.markdown import direction
from campaigns.markdown.parser import BLOCK_PARSER, PARSER
from campaigns.markdown.remembering import remembered, remembered_paragraphs
from campaigns.markdown.sanitizer import SANITIZER

RENDERER = RendererHTML()
LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+")
# The blocks that hold words, as opposed to other blocks.
LEAVES = {"paragraph_open", "heading_open", "fence"}
# Each of these costs the parser time. No message can have this many, and notes that do are drawn as typed.
COSTLY = re.compile(r"[*_`\[>:@\r\n]")
MOST_COSTLY = 10_000
# Without one of these, a text's plain words are the text.
MARK = re.compile(r"[*_`\[>#]")
FORMATTING = re.compile(r"<(?:a|blockquote|code|em|li|strong)\b")


def render(text: str) -> SafeString:
    """A <div class="markdown">, or nothing for no text."""
    return _render(text) if text else SafeString()


def render_start(text: str, most: int) -> SafeString:
    """Cut after it is drawn, so that no link is left with half an address."""
    html = render(text)
    return html if len(text) <= most else SafeString(Truncator(html).chars(most, html=True))


def has_formatting(text: str) -> bool:
    """Whether it looks any different from how it was typed."""
    return bool(FORMATTING.search(render(text)))


def plain_words(text: str) -> str:
    """The words without their formatting, for an excerpt or a label. A list keeps its marks."""
    if not MARK.search(text) or _is_too_costly(text):
        return text
    return _plain_words(text)


def _is_too_costly(text: str) -> bool:
    return len(text) > MOST_COSTLY and len(COSTLY.findall(text)) > MOST_COSTLY


@remembered
def _render(text: str) -> SafeString:
    if _is_too_costly(text):
        html = f'<p class="prose">{escape(text_direction.isolate_prose(text))}</p>'
    else:
        html = "".join(_html(token, gap) for token, gap in _blocks(text))
    return SafeString(f'<div class="markdown">{SANITIZER.clean(html).strip()}</div>')


@remembered
def _plain_words(text: str) -> str:
    pieces = []
    for token, gap in _blocks(text):
        pieces.append("\n" * gap)
        if token.type == "list_item_open":
            pieces.append(f"{token.info}{token.markup} ")
        elif token.type == "fence":
            pieces.append(_code(token))
        elif token.type == "inline":
            pieces += ["\n" if child.type == "hardbreak" else child.content for child in _inlines(token.content)]
            pieces.append("\n")
    return "".join(pieces).removesuffix("\n")


def _blocks(text: str) -> Iterator[tuple[Token, int]]:
    """Each token, with the number of blank lines before it, which Markdown would forget."""
    next_line = 0
    for token in BLOCK_PARSER.parse(text):
        gap = 0
        if token.map and token.type != "inline":
            first, end = token.map
            gap = max(first - next_line, 0)
            next_line = end if token.type in LEAVES else first
        yield token, gap
    line_count = len(LINE.findall(text))
    yield Token("end", "", 0), line_count - next_line


def _html(token: Token, gap: int) -> str:
    blank_lines = '<p class="prose markdown-gap">' + "<br>\n" * gap + "</p>" if gap else ""
    if token.type == "list_item_open":
        # Each item keeps the number that it was given.
        return (f'<li value="{token.info}">' if token.info else "<li>") + blank_lines
    return blank_lines + _tag(token)


def _tag(token: Token) -> str:
    match token.type:
        case "end":
            return ""
        case "inline":
            return _paragraph_html(token.content)
        case "paragraph_open":
            return '<p class="prose">'
        # A real heading would upset the outline of the page that the text is on.
        case "heading_open":
            return '<p class="prose markdown-heading"><strong>'
        case "heading_close":
            return "</strong></p>\n"
        case "fence":
            return f'<pre class="prose"><code>{escape(text_direction.isolate_prose(_code(token)))}</code></pre>\n'
        case "bullet_list_open" if token.markup == "-":
            return '<ul class="markdown-dashes" dir="auto">'
    return f'<{token.tag} dir="auto">' if token.nesting == 1 else f"</{token.tag}>\n"


def _inlines(paragraph: str) -> list[Token]:
    (token,) = PARSER.parseInline(paragraph)
    return token.children or []


@remembered_paragraphs
def _paragraph_html(paragraph: str) -> str:
    return inline_html(_inlines(paragraph))


def _code(fence: Token) -> str:
    """Nothing here colours code, so a word after the opening marks is kept as a first line."""
    first_line = f"{fence.info}\n" if fence.info.strip() else ""
    return first_line + fence.content


def inline_html(tokens: list[Token]) -> str:
    drawn = []
    for _, grouped in groupby(tokens, key=lambda token: token.type == "hardbreak"):
        line = list(grouped)
        _set_link_attributes(line)
        drawn += direction.isolated(line)
    return RENDERER.renderInline(drawn, PARSER.options, {})


def _set_link_attributes(line: list[Token]) -> None:
    """A link with no sentence around it is made big enough for a finger. One with words prints its address."""
    links = []
    is_in_a_link = has_other_words = False
    for token in line:
        if token.type == "link_open":
            links.append(token)
        if token.tag == "a":
            is_in_a_link = token.nesting > 0
        elif token.content.strip() and not is_in_a_link:
            has_other_words = True
    for link in links:
        link.attrs["target"] = "_blank"
        if not has_other_words:
            link.attrJoin("class", "markdown-lone-link")
        if link.markup != "linkify":
            link.attrJoin("class", "markdown-worded-link")
