from apocalypse.table.live.regions import Screen
from apocalypse.table.screens import around, sheet

PLAY = Screen("play", "table/play.html", (*around.REGIONS, *sheet.REGIONS))
SCREENS = {screen.name: screen for screen in (PLAY,)}
