"""What each open page shows and how far it has got, and the step that brings it up to date."""

import logging
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from campaigns.live.screens import Catalogue, LivePage, SnapshotT
from campaigns.live.updates import Update, update_for
from campaigns.models import Event, Table
from campaigns.unread.counts import Unread

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Subscription:
    # A seat's key, or the table's key for spectators.
    key: str
    screen: str
    subject: str
    revision: int
    access_state: str = ""
    # The seats that the page shows as connected.
    connected: frozenset[str] | None = None
    # What the page was last told that its seat has yet to read.
    unread: Unread | None = None
    # It has only just connected, or its update couldn't be drawn or sent.
    may_be_behind: bool = False


class Delivery(NamedTuple):
    """What to send a page, and its subscription once that has been sent."""

    subscription: Subscription
    update: Update | None


def current_snapshot(
    catalogue: Catalogue[SnapshotT], table_id: str, earlier: SnapshotT | None, written: Iterable[Event] = ()
) -> SnapshotT | None:
    """None once the table has been deleted. `written` is what commands have handed over since the earlier one."""
    if earlier:
        return earlier.advanced(list(written))
    table = Table.objects.filter(id=table_id).first()
    return catalogue.new_snapshot(table) if table else None


def catch_up(catalogue: Catalogue[SnapshotT], snapshot: SnapshotT, subscription: Subscription) -> Delivery | None:
    """None if its viewer may no longer see the page."""
    page = _page_for(catalogue, snapshot, subscription)
    if page is None:
        return None
    try:
        presence_changed = subscription.connected != snapshot.connected
        update = update_for(page, subscription.revision, presence_changed=presence_changed)
        unread = snapshot.unread.of(page.viewer, snapshot.table) if page.viewer else None
    except Exception:
        logger.exception("Couldn’t draw one page. The next heartbeat tries again.")
        return Delivery(replace(subscription, may_be_behind=True), None)
    if unread and unread != subscription.unread:
        update = update or Update(revision=snapshot.table.revision, regions=[], entries=[])
        update["unread"] = unread
    caught_up = replace(
        subscription, revision=snapshot.table.revision, connected=snapshot.connected, unread=unread, may_be_behind=False
    )
    return Delivery(caught_up, update)


def _page_for(catalogue: Catalogue[SnapshotT], snapshot: SnapshotT, subscription: Subscription) -> LivePage | None:
    viewer = next((seat for seat in snapshot.seats.values() if seat.key == subscription.key), None)
    if viewer is None and subscription.key != snapshot.table.watch_key:
        return None
    if viewer and subscription.access_state not in ("", viewer.access_state):
        return None
    screen = catalogue.screens[subscription.screen]
    if not screen.admits(viewer):
        return None
    return catalogue.new_page(snapshot, screen, viewer, subscription.subject)
