from apocalypse.table.live.regions import Screen
from apocalypse.table.screens import around, chronicle, dashboard, drafts, shared, sheet, world

PLAY = Screen("play", "table/play.html", (*around.FRAME, *around.SIDE, *sheet.REGIONS, chronicle.GREETING))
WORLD = Screen("world", "table/world.html", (*around.FRAME, *around.SIDE, *world.REGIONS))
CHRONICLE = Screen("chronicle", "table/chronicle.html", (*around.FRAME, *around.SIDE, *chronicle.REGIONS))
DASHBOARD = Screen(
    "dashboard",
    "table/dashboard.html",
    (
        *around.FRAME,
        *dashboard.REGIONS,
        drafts.WORKSHOP,
        world.HX_WEB,
        world.SHARED_NOTES,
        world.BOUNDARIES,
        chronicle.GREETING,
    ),
    admits=lambda viewer: viewer is not None and viewer.is_mc,
)
SHARED = Screen("shared", "table/shared.html", shared.REGIONS, admits=lambda viewer: viewer is None)
DRAFT = Screen("draft", "table/draft.html", (*around.FRAME, *around.SIDE, drafts.DRAFT))
SCREENS = {screen.name: screen for screen in (PLAY, DRAFT, WORLD, CHRONICLE, DASHBOARD, SHARED)}
