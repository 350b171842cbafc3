"""Ties, wherever they are shown: on a sheet, on an NPC's or a place's page, and as the web of everyone."""

from collections.abc import Collection

from apocalypse.screens.contexts import CharacterSeatContext, SeatContext
from apocalypse.screens.page import Page
from apocalypse.screens.regions import ANY, EXISTS, Fetched, Region, Scope, Watches
from campaigns.live.watches import ChangedFields
from sheets.ties.changes import ends_affected_by
from sheets.ties.ends import ids_on_sheet
from sheets.ties.presenters.lists import present_sheet_ties
from sheets.ties.queries import Network
from sheets.ties.web.presenters import present_web

CHARACTER_FIELDS = {EXISTS, "name", "playbook_key", "fate", "seat_id", "npc_id"}
PREP_FIELDS = {EXISTS, "name", "revealed"}
TIES_AND_PREP: Watches = {"tie": {ANY}, "threat": {*PREP_FIELDS, "gone"}, "place": PREP_FIELDS}
SHEETS_AS_ENDS: Watches = {
    "character": CHARACTER_FIELDS,
    "trapping": {EXISTS, "name", "character_id", "picks", "by_hand"},
    "table": {"homebrew"},
}
# What a list of ties shows.
TIES_AND_ENDS: Watches = {**TIES_AND_PREP, **SHEETS_AS_ENDS}


def network_of(context: SeatContext | CharacterSeatContext) -> Network:
    def read() -> Network:
        return Network(context.viewer, context.table, context.snapshot.characters.values())

    return context.snapshot.shared((Network, context.viewer.id), read)


def alters_ties_of(end_ids: Collection[str], page: Page, changed: ChangedFields) -> bool:
    """Characters and their gangs change seldom, so then every list is drawn again."""
    viewer = page.viewer
    assert viewer is not None
    if changed.match_anywhere(SHEETS_AS_ENDS):
        return True
    diffs = [diff for diff in changed.diffs if ChangedFields([diff]).match_anywhere(TIES_AND_PREP)]
    affected = page.snapshot.shared((alters_ties_of, changed, page.is_mc), lambda: ends_affected_by(diffs, viewer))
    return not affected.isdisjoint(end_ids)


def _alters_the_open_sheet(page: Page, changed: ChangedFields) -> bool:
    return page.focus is not None and alters_ties_of(ids_on_sheet(page.focus), page, changed)


SHEET_TIES = Region(
    "ties",
    "ties/on_sheet.jinja",
    CharacterSeatContext,
    lambda context: present_sheet_ties(network_of(context), context.character),
    scope=Scope.FOCUS,
    anywhere=TIES_AND_ENDS,
    shown=lambda page: not page.is_creating,
    only_if=_alters_the_open_sheet,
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
