"""Entries in which someone else has named one of the viewer's characters."""

from collections.abc import Iterator

from django.urls import reverse
from django.utils.text import Truncator

from apocalypse.screens.page import Page
from apocalypse.screens.waiting.pending import PendingAction
from campaigns.markdown import plain_words
from campaigns.markdown.one_line import plain_line
from campaigns.messages.queries import said_in
from campaigns.models import Event

LONGEST_EXCERPT = 80


def named_by_others(page: Page) -> Iterator[PendingAction]:
    mine = {character.id: character for character in page.mine}
    if page.viewer is None or not mine:
        return
    listed = set()
    for naming in page.snapshot.calls.to(page.viewer):
        if naming.row_id not in mine or naming.event_id in listed:
            continue
        listed.add(naming.event_id)
        yield PendingAction(
            _text(naming.event.who, mine[naming.row_id].title),
            kind="mention",
            about=naming.id,
            entry_id=naming.event_id,
            page_url=reverse("log-page", args=[naming.table_id], query={"at": naming.event_id}),
            is_only_news=True,
            excerpt=Truncator(_words(page, naming.event)).chars(LONGEST_EXCERPT),
        )


def _text(speaker: str, named: str) -> str:
    """They are the same when the MC writes the line on a character's own card."""
    return f"A line mentions {named}" if speaker == named else f"{speaker} mentions {named}"


def _words(page: Page, entry: Event) -> str:
    """As they were typed. A card has none here once it is no longer recent."""
    if said := said_in(entry):
        return plain_words(said.text) if said.is_markdown else said.text
    return next((plain_line(roll.line) for roll in page.snapshot.recent_rolls if roll.id == entry.id), "")
