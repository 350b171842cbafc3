from apocalypse.table.live.regions import Screen
from apocalypse.table.screens import around, chronicle, dashboard, drafts, gamechanger, machines, shared, sheet, world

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
GAMECHANGER = Screen(
    "gamechanger", "table/gamechanger/screen.html", (*around.FRAME, *around.SIDE, *gamechanger.REGIONS)
)
MACHINE = Screen("machine", "table/machine.html", (*around.FRAME, *around.SIDE, machines.MACHINE))
BOOK = Screen("book", "table/book/book.html", (gamechanger.BOOK,))
SCREENS = {
    screen.name: screen for screen in (GAMECHANGER, MACHINE, BOOK, PLAY, DRAFT, WORLD, CHRONICLE, DASHBOARD, SHARED)
}
