"""Entries in which someone else has named one of the viewer's characters."""

from collections.abc import Iterator

from django.urls import reverse

from apocalypse.screens.page import Page
from apocalypse.screens.waiting.pending import PendingAction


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
        )


def _text(speaker: str, named: str) -> str:
    """They are the same when the MC writes the line on a character's own card."""
    return f"A line mentions {named}" if speaker == named else f"{speaker} mentions {named}"
