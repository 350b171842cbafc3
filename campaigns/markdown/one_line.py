"""For a text of one line, which has emphasis, code and links, but is never a list, a quote or a heading."""

from django.utils.safestring import SafeString
from markdown_it.token import Token

from campaigns.markdown.drawing import inline_html
from campaigns.markdown.parser import PARSER
from campaigns.markdown.sanitizer import SANITIZER


def render_line(text: str) -> SafeString:
    """With no element around it."""
    return SafeString(SANITIZER.clean(inline_html(_tokens(text))))


def plain_line(text: str) -> str:
    return "".join(token.content for token in _tokens(text)) if text else ""


def _tokens(text: str) -> list[Token]:
    return PARSER.parseInline(text)[0].children or []
