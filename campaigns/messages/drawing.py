"""A message's words as they now read, with today's @names."""

from django.utils.html import format_html
from django.utils.safestring import SafeString

from campaigns import markdown
from campaigns.mentions.reading import Names
from campaigns.messages.queries import Said
from campaigns.text_direction import isolate_prose


def draw_words(names: Names, event_id: str, said: Said, *, links: bool = True) -> SafeString:
    return names.html(event_id, said.text, markdown.render if said.is_markdown else _as_plain_text, links=links)


def bare_words(names: Names, event_id: str, said: Said) -> str:
    """Without their formatting, for an excerpt or a label."""
    return names.words(event_id, said.text, markdown.plain_words if said.is_markdown else str)


def _as_plain_text(text: str) -> SafeString:
    return format_html('<p class="prose">{}</p>', isolate_prose(text))
