"""The log: a page of entries at a time, each redrawn by itself when it changes."""

from collections.abc import Iterable
from typing import Any

from django.utils.safestring import SafeString

from apocalypse.table.live.regions import Page, Touches, draw
from apocalypse.table.scene import with_cards
from campaigns import rows, visibility
from campaigns.models import Event
from sheets.presenting import cards

PAGE_LENGTH = 30
TEMPLATES = {
    "roll": "sheets/cards/roll.html",
    "harm": "sheets/cards/harm.html",
    "message": "campaigns/message.html",
    "whisper": "campaigns/whispered.html",
    "session": "campaigns/session.html",
}
# Models whose rows are drawn on an entry, and name its event in `part_of`.
DRAWN_ON_ENTRIES = {"event", "roll", "pick", "hold"}


def entry(page: Page, event: Event) -> SafeString:
    context: dict[str, Any] = {"may_undo": visibility.may_undo(page.viewer, event)}
    part = cards.part_in(event.roll, page.viewer, page.mine) if event.kind == "roll" else None
    if event.kind == "whisper":
        context["sent"] = page.viewer is not None and page.viewer.id == event.data["from"]
    elif event.kind == "harm" and page.viewer and page.viewer.is_mc and "move" in event.data and not event.undone_by:
        context["hurt"] = event.about.split()[0]

    def drawing() -> SafeString:
        scene = page.scene
        shared: dict[str, Any] = {"event": event, "table": scene.table}
        if part:
            shared |= cards.card(event.roll, part, scene.table.rules)
            shared["face"] = scene.once((event.id, "face"), lambda: draw("sheets/cards/face.html", shared))
        return draw(TEMPLATES.get(event.kind, "campaigns/entry.html"), context | shared)

    return page.scene.once((event.id, part, *context.values()), drawing)


def entries(page: Page, before: int | None = None) -> dict[str, Any]:
    table = page.scene.table
    events = visibility.events_for(page.viewer, table).filter(quiet=False, position__lt=before or table.revision + 1)
    found = list(events.defer("diffs").order_by("-position")[: PAGE_LENGTH + 1])
    shown = with_cards(found[:PAGE_LENGTH])
    rows.gather([event.roll for event in shown if event.kind == "roll"], "picks")
    return {
        "table": table,
        "entries": [entry(page, event) for event in shown],
        "earlier": shown[-1].position if len(found) > PAGE_LENGTH else None,
    }


def stale_entries(page: Page, new: Iterable[Event], touches: Touches) -> list[SafeString]:
    touched = {id for id, models in touches.within.items() if DRAWN_ON_ENTRIES & models.keys()}
    events = page.scene.events({event.id for event in new} | touched)
    return [entry(page, event) for event in events if not event.quiet and visibility.sees(page.viewer, event)]
