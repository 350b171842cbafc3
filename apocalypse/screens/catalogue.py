"""Every screen, and the regions that it has."""

from apocalypse.screens import (
    chronicle,
    dashboard,
    drafts,
    frame,
    gamechanger,
    log,
    log_page,
    lost_swords,
    reseating,
    search,
    shared,
    sheet,
    threat_map,
    ties,
    world,
    world_page,
    zone_map,
)
from apocalypse.screens.page import Page
from apocalypse.screens.snapshot import TableSnapshot
from campaigns.live.regions import BaseRegion
from campaigns.live.screens import Catalogue, Screen
from campaigns.visibility.common import is_mc


def _beside_the_log(name: str, template: str, *regions: BaseRegion[Page]) -> Screen[Page]:
    """The usual screen: any seat may open it, and it has the frame and the side column around its own regions."""
    return Screen(name, template, (*frame.FRAME, *frame.SIDE, *regions), stale_entries=log.stale_entries)


PLAY = _beside_the_log("play", "screens/play.jinja", *sheet.REGIONS, ties.SHEET_TIES, chronicle.GREETING)
WORLD = _beside_the_log("world", "screens/world.jinja", *world.REGIONS)
WORLD_PAGE = _beside_the_log("world-page", "world/page/screen.jinja", *world_page.REGIONS)
WEB = _beside_the_log("web", "ties/screen.jinja", ties.WEB)
ZONE_MAP = _beside_the_log("map", "maps/screen.jinja", *zone_map.REGIONS)
CHRONICLE = _beside_the_log("chronicle", "screens/chronicle.jinja", *chronicle.REGIONS)
DASHBOARD = Screen(
    "dashboard",
    "screens/dashboard.jinja",
    (
        *frame.FRAME,
        *dashboard.REGIONS,
        drafts.WORKSHOP,
        world.HX_WEB,
        world.SHARED_NOTES,
        world.BOUNDARIES,
        chronicle.GREETING,
    ),
    admits=is_mc,
    stale_entries=log.stale_entries,
)
THREAT_MAP = Screen(
    "threat-map",
    "threat_map/screen.jinja",
    (*frame.FRAME, *frame.SIDE, threat_map.THREAT_MAP, *threat_map.ESSENTIALS),
    admits=is_mc,
    stale_entries=log.stale_entries,
)
SHARED = Screen("shared", "screens/shared.jinja", shared.REGIONS, admits=lambda viewer: viewer is None)
DRAFT = _beside_the_log("draft", "screens/draft.jinja", drafts.DRAFT)
GAMECHANGER = _beside_the_log("gamechanger", "gamechangers/screen.jinja", *gamechanger.REGIONS)
LOST_SWORD = _beside_the_log("machine", "lost_swords/screen.jinja", lost_swords.LOST_SWORD)
LOG_PAGE = Screen(
    "record",
    "log_page/screen.jinja",
    (*frame.FRAME, *frame.SIDE, log_page.RENAMED_RECORDS, log_page.RECORDS, log_page.SESSIONS_RECORDS),
    stale_entries=log_page.stale_entries,
)
# Only the frame. Results depend on what is typed, so search/page.jinja adds them, and asks again after each push.
SEARCH = _beside_the_log("search", "layouts/live.jinja", search.SEARCHED)
# Only the frame. typing_in/screen.jinja adds the form, which no push may touch.
TYPING_IN = _beside_the_log("typing", "layouts/live.jinja")
BOOK = Screen("book", "endings/book_screen.jinja", (gamechanger.BOOK,))
RESEATING = Screen(
    "reseating",
    "seats/reseating.jinja",
    (reseating.PLAYERS, frame.PAUSE),
    admits=is_mc,
)
SCREENS = {
    screen.name: screen
    for screen in (
        GAMECHANGER,
        LOST_SWORD,
        BOOK,
        PLAY,
        DRAFT,
        WORLD,
        WORLD_PAGE,
        WEB,
        ZONE_MAP,
        CHRONICLE,
        DASHBOARD,
        THREAT_MAP,
        RESEATING,
        SHARED,
        LOG_PAGE,
        SEARCH,
        TYPING_IN,
    )
}
CATALOGUE = Catalogue(SCREENS, new_snapshot=TableSnapshot, new_page=Page)
