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
from campaigns.live.screens import Catalogue, Screen

PLAY = Screen(
    "play",
    "screens/play.jinja",
    (*frame.FRAME, *frame.SIDE, *sheet.REGIONS, ties.SHEET_TIES, chronicle.GREETING),
    stale_entries=log.stale_entries,
)
WORLD = Screen(
    "world",
    "screens/world.jinja",
    (*frame.FRAME, *frame.SIDE, *world.REGIONS),
    stale_entries=log.stale_entries,
)
WORLD_PAGE = Screen(
    "world-page",
    "world/page/screen.jinja",
    (*frame.FRAME, *frame.SIDE, *world_page.REGIONS),
    stale_entries=log.stale_entries,
)
WEB = Screen(
    "web",
    "ties/screen.jinja",
    (*frame.FRAME, *frame.SIDE, ties.WEB),
    stale_entries=log.stale_entries,
)
ZONE_MAP = Screen(
    "map",
    "maps/screen.jinja",
    (*frame.FRAME, *frame.SIDE, *zone_map.REGIONS),
    stale_entries=log.stale_entries,
)
CHRONICLE = Screen(
    "chronicle",
    "screens/chronicle.jinja",
    (*frame.FRAME, *frame.SIDE, *chronicle.REGIONS),
    stale_entries=log.stale_entries,
)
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
    admits=lambda viewer: viewer is not None and viewer.is_mc,
    stale_entries=log.stale_entries,
)
THREAT_MAP = Screen(
    "threat-map",
    "threat_map/screen.jinja",
    (*frame.FRAME, *frame.SIDE, threat_map.THREAT_MAP, *threat_map.ESSENTIALS),
    admits=lambda viewer: viewer is not None and viewer.is_mc,
    stale_entries=log.stale_entries,
)
SHARED = Screen("shared", "screens/shared.jinja", shared.REGIONS, admits=lambda viewer: viewer is None)
DRAFT = Screen(
    "draft",
    "screens/draft.jinja",
    (*frame.FRAME, *frame.SIDE, drafts.DRAFT),
    stale_entries=log.stale_entries,
)
GAMECHANGER = Screen(
    "gamechanger",
    "gamechangers/screen.jinja",
    (*frame.FRAME, *frame.SIDE, *gamechanger.REGIONS),
    stale_entries=log.stale_entries,
)
LOST_SWORD = Screen(
    "machine",
    "lost_swords/screen.jinja",
    (*frame.FRAME, *frame.SIDE, lost_swords.LOST_SWORD),
    stale_entries=log.stale_entries,
)
LOG_PAGE = Screen(
    "record",
    "log_page/screen.jinja",
    (*frame.FRAME, *frame.SIDE, log_page.RENAMED_RECORDS, log_page.RECORDS, log_page.SESSIONS_RECORDS),
    stale_entries=log_page.stale_entries,
)
# Only the frame. Results depend on what is typed, so search/page.jinja adds them, and asks again after each push.
SEARCH = Screen(
    "search", "layouts/live.jinja", (*frame.FRAME, *frame.SIDE, search.SEARCHED), stale_entries=log.stale_entries
)
# Only the frame. typing_in/screen.jinja adds the form, which no push may touch.
TYPING_IN = Screen("typing", "layouts/live.jinja", (*frame.FRAME, *frame.SIDE), stale_entries=log.stale_entries)
BOOK = Screen("book", "endings/book_screen.jinja", (gamechanger.BOOK,))
RESEATING = Screen(
    "reseating",
    "seats/reseating.jinja",
    (reseating.PLAYERS, frame.PAUSE),
    admits=lambda viewer: viewer is not None and viewer.is_mc,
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
