"""What to send a page to bring it up to date. A live change and a reconnection take this same path."""

from collections.abc import Collection, Hashable
from dataclasses import dataclass
from functools import partial
from typing import Any, NotRequired, TypedDict

from campaigns import visibility
from campaigns.events.diffs import Diff
from campaigns.live.lists import RowChanges, RowList
from campaigns.live.regions import BaseRegion, Fetched
from campaigns.live.row_updates import RowUpdate, row_updates
from campaigns.live.screens import LivePage
from campaigns.live.watches import LOG_ENTRY, PRESENCE, ChangedFields
from campaigns.models import Event
from campaigns.unread.counts import Unread

# In characters, for a region that is fetched when it is large.
LARGEST_PUSHED = 8000

# A region, and the id of the row that this copy of it is about.
Copy = tuple[BaseRegion[Any], str]


class Update(TypedDict):
    revision: int
    regions: list[str]
    entries: list[str]
    # The ids of any regions that the page must fetch.
    stale: NotRequired[list[str]]
    # Only when a list has changed.
    rows: NotRequired[list[RowUpdate]]
    # Only when it differs from what the page last heard.
    unread: NotRequired[Unread]


@dataclass(frozen=True)
class Missed:
    """What a page has missed, as far as its viewer may know it."""

    events: list[Event]
    changed: ChangedFields
    # Those that may be stale, for one row or another.
    regions: list[BaseRegion[Any]]
    lists: list[RowList[Any]]
    row_changes: RowChanges


def update_for(page: LivePage, since: int, *, presence_changed: bool = False) -> Update | None:
    """None if the page has nothing to hear."""
    events = page.snapshot.events_since(since)
    if events is None:
        return _update_with(page, _every_copy(page), entries=[])

    # Viewers of a screen who may see the same events have missed the same things.
    visible = tuple(visibility.sees(page.viewer, event) for event in events)
    is_spared = page.is_spared_by(events)
    key = (Missed, page.screen, since, presence_changed, visible, is_spared)
    missed = page.snapshot.shared(key, lambda: _missed_by(page, events, presence_changed, is_spared))

    copies = _stale_copies(page, missed)
    entries = _draw_stale_entries(page, missed)
    rows = _stale_rows(page, missed, (since, visible, is_spared))
    if rows is None:
        copies += [(region, "") for region in page.screen.regions if isinstance(region, RowList)]
    if not (copies or entries or rows or _includes_own_command(page, missed)):
        return None
    update = _update_with(page, copies, entries)
    if rows:
        update["rows"] = rows
    return update


def _missed_by(page: LivePage, events: list[Event], presence_changed: bool, is_spared: bool) -> Missed:
    visible = [event for event in events if visibility.sees(page.viewer, event)]
    changed = ChangedFields(diff for event in events for diff in visibility.diffs_for(page.viewer, event))
    if visible:
        changed.add(LOG_ENTRY, {event.kind for event in visible})
    if presence_changed:
        changed.add(PRESENCE, set())
    if is_spared:
        changed.replace("table", "homebrew", "homebrew_version")
    stale = [region for region in page.screen.regions if region.may_be_stale(changed)]
    regions = [region for region in stale if not isinstance(region, RowList)]
    lists = [region for region in stale if isinstance(region, RowList)]
    row_changes = RowChanges(changed, [diff for event in events for diff in _history_in(event)])
    return Missed(visible, changed, regions, lists, row_changes)


def _history_in(event: Event) -> list[Diff]:
    """A redone deletion has its row as it was the first time. The redo's own event has it as it was just now."""
    if event.revision == event.position:
        return event.diffs
    return [diff for diff in event.diffs if diff["after"] is not None]


def draw_fetched(page: LivePage, element_ids: Collection[str]) -> list[str]:
    """The regions that an update has named as stale. Any that the page no longer has are passed over."""
    regions = [region for region in page.screen.regions if region.fetched is not Fetched.NEVER]
    return [drawing for region in regions for drawing in region.draw_named(page, element_ids)]


def _every_copy(page: LivePage) -> list[Copy]:
    return [(region, row_id) for region in page.screen.regions for row_id in region.row_ids(page)]


def _stale_copies(page: LivePage, missed: Missed) -> list[Copy]:
    return [
        (region, row_id)
        for region in missed.regions
        for row_id in region.stale_row_ids(page, missed.changed, page.viewers_row_ids)
    ]


def _update_with(page: LivePage, copies: list[Copy], entries: list[str]) -> Update:
    update = Update(revision=page.snapshot.table.revision, regions=[], entries=entries)
    for region, row_id in copies:
        drawing = _drawing_to_push(page, region, row_id)
        if drawing is None:
            update.setdefault("stale", []).append(region.element_id(row_id))
        else:
            update["regions"].append(drawing)
    return update


def _drawing_to_push(page: LivePage, region: BaseRegion[Any], row_id: str) -> str | None:
    """None if the page is to fetch it."""
    if region.fetched is Fetched.ALWAYS:
        return None
    drawing = region.draw(page, row_id)
    is_too_large = region.fetched is Fetched.WHEN_LARGE and len(drawing) > LARGEST_PUSHED
    return None if is_too_large else drawing


def _stale_rows(page: LivePage, missed: Missed, missed_key: Hashable) -> list[RowUpdate] | None:
    """None if the page's lists must be drawn whole."""
    updates: list[RowUpdate] = []
    for rows in missed.lists:
        key = (rows, rows.context(page, ""), missed_key)
        found = page.snapshot.shared(key, partial(row_updates, rows, page, missed.row_changes))
        if found is None:
            return None
        updates += found
    # Removals come last, so that a row leaves its group before the group goes.
    return sorted(updates, key=lambda update: "is_gone" in update)


def _draw_stale_entries(page: LivePage, missed: Missed) -> list[str]:
    if page.screen.stale_entries is None:
        return []
    return list(page.screen.stale_entries(page, missed.events, missed.changed))


def _includes_own_command(page: LivePage, missed: Missed) -> bool:
    """A page waits to see the revision of its own command, even one that changed nothing on it."""
    return page.viewer is not None and any(event.actor_id == page.viewer.id for event in missed.events)
