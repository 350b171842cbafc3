"""The read-only screen for a TV or a stream."""

from apocalypse.screens import frame, lost_swords, showing
from apocalypse.screens.contexts import TableContext
from apocalypse.screens.gamechanger import LOCK
from apocalypse.screens.presenters.party import present_party
from apocalypse.screens.presenters.spotlight import present_spotlight
from apocalypse.screens.regions import ANY, Region
from campaigns.mentions.queries import NAME_CHANGES

PARTY = Region(
    "party",
    "screens/shared/party.jinja",
    TableContext,
    present_party,
    anywhere={"character": {*frame.WHO_IS_WHO, "harm", "picture"}, "table": {"homebrew"}},
)
SPOTLIGHT = Region(
    "spotlight",
    "screens/shared/spotlight.jinja",
    TableContext,
    present_spotlight,
    anywhere={
        **NAME_CHANGES,
        "roll": {ANY},
        "pick": {ANY},
        "session": {ANY},
        "gamechanger": {ANY},
        "participant": {ANY},
        "seat": {ANY},
        "event": {"undone_by"},
        "table": {"closed", "homebrew", "switches"},
        "character": {*frame.WHO_IS_WHO, "epilogue"},
    },
)

REGIONS = (
    frame.PAUSE,
    frame.SESSION,
    frame.COUNTDOWNS,
    LOCK,
    lost_swords.DUEL,
    PARTY,
    SPOTLIGHT,
    *showing.REGIONS,
)
