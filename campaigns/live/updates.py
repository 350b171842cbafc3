"""What to send a page to bring it up to date. A live change and a reconnection take this same path."""

from dataclasses import dataclass
from typing import Any, NotRequired, TypedDict

from campaigns import visibility
from campaigns.live.regions import BaseRegion
from campaigns.live.screens import LivePage
from campaigns.live.watches import LOG_ENTRY, PRESENCE, ChangedFields
from campaigns.models import Event
from campaigns.unread.counts import Unread


class Update(TypedDict):
    revision: int
    regions: list[str]
    entries: list[str]
    # Only when it differs from what the page last heard.
    unread: NotRequired[Unread]


@dataclass(frozen=True)
class Missed:
    """What a page has missed, as far as its viewer may know it."""

    events: list[Event]
    changed: ChangedFields
    # Those that may be stale, for one row or another.
    regions: list[BaseRegion[Any]]


def update_for(page: LivePage, since: int, *, presence_changed: bool = False) -> Update | None:
    """None if the page has nothing to hear."""
    revision = page.snapshot.table.revision
    events = page.snapshot.events_since(since)
    if events is None:
        return Update(revision=revision, regions=_draw_every_region(page), entries=[])

    # Viewers of a screen who may see the same events have missed the same things.
    visible = tuple(visibility.sees(page.viewer, event) for event in events)
    key = (Missed, page.screen, since, presence_changed, visible)
    missed = page.snapshot.shared(key, lambda: _missed_by(page, events, presence_changed))

    regions = _draw_stale_regions(page, missed)
    entries = _draw_stale_entries(page, missed)
    if regions or entries or _includes_own_command(page, missed):
        return Update(revision=revision, regions=regions, entries=entries)
    return None


def _missed_by(page: LivePage, events: list[Event], presence_changed: bool) -> Missed:
    visible = [event for event in events if visibility.sees(page.viewer, event)]
    changed = ChangedFields(diff for event in events for diff in visibility.diffs_for(page.viewer, event))
    if visible:
        changed.add(LOG_ENTRY, {event.kind for event in visible})
    if presence_changed:
        changed.add(PRESENCE, set())
    regions = [region for region in page.screen.regions if region.may_be_stale(changed)]
    return Missed(visible, changed, regions)


def _draw_every_region(page: LivePage) -> list[str]:
    return [region.draw(page, row_id) for region in page.screen.regions for row_id in region.row_ids(page)]


def _draw_stale_regions(page: LivePage, missed: Missed) -> list[str]:
    drawings: list[str] = []
    for region in missed.regions:
        for row_id in region.row_ids(page):
            if region.is_stale(missed.changed, row_id, page.viewers_row_ids):
                drawings.append(region.draw(page, row_id))
    return drawings


def _draw_stale_entries(page: LivePage, missed: Missed) -> list[str]:
    if page.screen.stale_entries is None:
        return []
    return list(page.screen.stale_entries(page, missed.events, missed.changed))


def _includes_own_command(page: LivePage, missed: Missed) -> bool:
    """A page waits to see the revision of its own command, even one that changed nothing on it."""
    return page.viewer is not None and any(event.actor_id == page.viewer.id for event in missed.events)
