"""The line with its list, and the changes that make it stale."""

from apocalypse.screens.contexts import SeatContext
from apocalypse.screens.regions import ANY, EXISTS, Region
from apocalypse.screens.waiting.presenters import present_waiting
from campaigns.showing.queries import SHOWABLE_PREP

FIGHT_FIELDS = ("band", "granted", "target_name", "harm_dealt", "harm_returned", "harm_put_off", "amended_by")

WAITING = Region(
    "waiting",
    "screens/frame/waiting.jinja",
    SeatContext,
    present_waiting,
    mine={"character": {"wound", "debilities", "improvements_owed", "stats", "moves", "barter", "hx"}},
    anywhere={
        "roll": {EXISTS, "awaiting", "declared", "target_id", "character_id", "line", *FIGHT_FIELDS},
        "pick": {EXISTS},
        "naming": {EXISTS},
        "event": {"undone_by", "text"},
        "character": {
            EXISTS,
            "seat_id",
            "name",
            "playbook_key",
            "step",
            "creation_began",
            "fate",
            "improvements",
            "outsiders",
            "linked_names",
            "ruled_out",
            "barter",
        },
        "decision": {EXISTS},
        "prompt": {ANY},
        "gamechanger": {ANY},
        "vote": {ANY},
        "unlockkey": {ANY},
        "participant": {ANY},
        "customgamechanger": {ANY},
        "seat": {ANY},
        "lostsword": {ANY},
        "draft": {EXISTS},
        "letter": {EXISTS},
        "session": {EXISTS, "ended", "latest_turn", "asks_about_fun", "told_fun"},
        "table": {"closed", "rewordings", "homebrew", "switches", "shown_kind", "shown_id", "shown_at", "relay"},
        **{sort: {EXISTS, "revealed", "name"} for sort in SHOWABLE_PREP},
        "threat": {EXISTS, "revealed", "name", "gone"},
        "trapping": {ANY},
        "setaside": {ANY},
    },
)
