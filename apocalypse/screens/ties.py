"""Ties, wherever they are shown: on a sheet, on an NPC's or a place's page, and as the web of everyone."""

from apocalypse.screens.contexts import CharacterSeatContext, SeatContext
from apocalypse.screens.regions import ANY, EXISTS, Fetched, Region, Scope, Watches
from sheets.ties.presenters.lists import present_sheet_ties
from sheets.ties.queries import Network
from sheets.ties.web.presenters import present_web

CHARACTER_FIELDS = {EXISTS, "name", "playbook_key", "fate", "seat_id", "npc_id"}
PREP_FIELDS = {EXISTS, "name", "revealed"}
# What a list of ties shows.
TIES_AND_ENDS: Watches = {
    "tie": {ANY},
    "character": CHARACTER_FIELDS,
    "trapping": {EXISTS, "name", "character_id", "picks", "by_hand"},
    "threat": {*PREP_FIELDS, "gone"},
    "place": PREP_FIELDS,
    "table": {"homebrew"},
}


def network_of(context: SeatContext | CharacterSeatContext) -> Network:
    def read() -> Network:
        return Network(context.viewer, context.table, context.snapshot.characters.values())

    return context.snapshot.shared((Network, context.viewer.id), read)


SHEET_TIES = Region(
    "ties",
    "ties/on_sheet.jinja",
    CharacterSeatContext,
    lambda context: present_sheet_ties(network_of(context), context.character),
    scope=Scope.FOCUS,
    anywhere=TIES_AND_ENDS,
    shown=lambda page: not page.is_creating,
    fetched=Fetched.WHEN_LARGE,
)
WEB = Region(
    "web",
    "ties/web.jinja",
    SeatContext,
    lambda context: present_web(network_of(context), context.page.subject),
    anywhere={
        **TIES_AND_ENDS,
        "webspot": {ANY},
        "character": {*CHARACTER_FIELDS, "step", "hx", "outsiders", "picture"},
        "trapping": {*TIES_AND_ENDS["trapping"], "blanks"},
        "npclink": {ANY},
        "threat": {*PREP_FIELDS, "gone", "picture", "size", "nature"},
        "place": {*PREP_FIELDS, "picture"},
    },
    fetched=Fetched.ALWAYS,
)
