"""What to send a page to bring it up to date. A live change and a reconnection take this same path."""

from dataclasses import dataclass, replace
from typing import TypedDict

from apocalypse.table import log
from apocalypse.table.live.regions import Page, Touch
from apocalypse.table.scene import Scene
from apocalypse.table.screens import SCREENS
from campaigns import visibility
from campaigns.models import Table


class Update(TypedDict):
    revision: int
    regions: list[str]
    entries: list[str]


@dataclass(frozen=True)
class Watch:
    """What one open page shows, and how far it has got."""

    key: str
    screen: str
    subject: str
    revision: int
    footing: str = ""
    connected: frozenset[str] | None = None


def update_for(page: Page, since: int, *, presence_changed: bool = False) -> Update | None:
    scene = page.scene
    missed = scene.events_since(since)
    seen = [event for event in missed or () if visibility.sees(page.viewer, event)]
    touches = [Touch.of(diff) for event in missed or () for diff in visibility.diffs_for(page.viewer, event)]
    touches += [Touch("entry", {event.kind}) for event in seen]
    if presence_changed:
        touches.append(Touch("presence", {"seat"}))

    regions: list[str] = [
        page.draw(region, character)
        for region in page.screen.regions
        for character in page.subjects(region)
        if missed is None or region.is_stale(touches, character)
    ]
    entries: list[str] = list(log.stale_entries(page, seen, touches)) if "log" in page.screen.by_name else []
    return Update(revision=scene.table.revision, regions=regions, entries=entries) if regions or entries else None


def catch_up(table_id: str, watches: list[Watch]) -> list[tuple[Watch, Update | None] | None]:
    """For each watch, where it now stands and what to send; or None if it has lost its seat."""
    table = Table.objects.filter(id=table_id).first()
    if table is None:
        return [None] * len(watches)
    scene = Scene(table)
    viewers = {seat.key: seat for seat in scene.seats.values()} | {table.watch_key: None}

    def advance(watch: Watch) -> tuple[Watch, Update | None] | None:
        screen, viewer = SCREENS[watch.screen], viewers.get(watch.key)
        if (
            watch.key not in viewers
            or not screen.admits(viewer)
            or (viewer and watch.footing not in ("", viewer.footing))
        ):
            return None
        page = Page(scene, screen, viewer, watch.subject)
        update = update_for(page, watch.revision, presence_changed=watch.connected != scene.connected)
        return replace(watch, revision=table.revision, connected=scene.connected), update

    return [advance(watch) for watch in watches]
