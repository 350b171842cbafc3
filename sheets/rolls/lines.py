"""A card's line as it now reads, with today's names."""

from collections.abc import Iterable

from django.utils.safestring import SafeString

from campaigns.markdown.one_line import plain_line, render_line
from campaigns.mentions.reading import Names
from campaigns.models import Event
from sheets.models import Roll
from sheets.rolls.events import MoveMade


def line_html(roll: Roll, names: Names, *, links: bool = True) -> SafeString:
    """Without `links`, a name is only words, as it must be for someone with no seat."""
    return names.html(roll.id, roll.line, render_line, links=links) if roll.line else SafeString()


def line_words(roll: Roll, names: Names) -> str:
    return names.words(roll.id, roll.line, plain_line) if roll.line else ""


def read_names_ahead(events: Iterable[Event], names: Names) -> None:
    """One query for all of their words and their cards, which must have been read with them."""
    names.read_ahead(event.id for event in events if "@" in (event.roll.line if event.is_a(MoveMade) else event.text))
