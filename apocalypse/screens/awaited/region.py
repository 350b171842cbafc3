"""The dashboard's list, which goes stale with the players' own."""

from apocalypse.screens.awaited.mentions import ANSWERS
from apocalypse.screens.awaited.presenters import present_awaited
from apocalypse.screens.contexts import SeatContext
from apocalypse.screens.regions import ANY, Region
from apocalypse.screens.waiting.region import WAITING
from campaigns.live.regions import Fetched

WATCHED_BY_PLAYERS = {model: fields for model, fields in WAITING.anywhere.items() if model != "setaside"}

AWAITED = Region(
    "awaited",
    "screens/dashboard/awaited.jinja",
    SeatContext,
    present_awaited,
    anywhere={
        **WATCHED_BY_PLAYERS,
        "table": {*WATCHED_BY_PLAYERS["table"], "closed", "time_zone"},
        "entry": {kind.kind for kind in ANSWERS},
        "presence": {ANY},
    },
    fetched=Fetched.WHEN_LARGE,
)
