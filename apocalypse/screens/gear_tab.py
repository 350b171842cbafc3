"""The open sheet's gear. Editing an item or a trapping sends that one alone, and a new item only the items."""

from apocalypse.screens.contexts import CharacterRoleContext
from apocalypse.screens.page import Page
from apocalypse.screens.parts import Part, open_sheet, sheet_part
from apocalypse.screens.regions import ANY, EXISTS, Fetched, Region, Scope, Watches
from campaigns.live.watches import ChangedFields
from sheets.gear.presenters import ItemRow, Scavenge, present_gear, present_gear_buttons, present_item, present_items
from sheets.trappings.presenters import TrappingPanel, present_trapping

# Which trappings are listed, in what order, and which of them are unfinished.
LISTED: Watches = {
    "character": {"playbook_key", "seat_id", "step"},
    "trapping": {EXISTS, "character_id", "position", "design", "picks", "extra", "unlimited", "by_hand"},
}
# A trapping's answers can name people, and link to their pages.
PEOPLE: Watches = {
    "character": {EXISTS, "name"},
    "npclink": {ANY},
    "threat": {"name", "revealed", "gone", "nature", "added_by_id"},
}


def _whole_tab_is_stale(page: Page, changed: ChangedFields) -> bool:
    character = open_sheet(page).character
    if changed.match_within(character.id, LISTED):
        return True
    # The tab links to each unfinished trapping, by its name.
    return any(trapping.unfinished and "name" in changed.fields_of(trapping) for trapping in character.trappings.all())


def _stale_items(page: Page, changed: ChangedFields) -> list[str]:
    return [item.id for item in open_sheet(page).character.items.all() if item.id in changed.within]


def _present_item(page: Page, item_id: str) -> ItemRow:
    context = open_sheet(page)
    item = next(item for item in context.character.items.all() if item.id == item_id)
    return present_item(item, context.character, edits=context.edits)


def _stale_trappings(page: Page, changed: ChangedFields) -> list[str]:
    people_changed = changed.match_anywhere(PEOPLE)
    return [
        trapping.id
        for trapping in open_sheet(page).character.trappings.all()
        if trapping.id in changed.within or (people_changed and any(trapping.blanks.values()))
    ]


def _present_trapping(page: Page, trapping_id: str) -> TrappingPanel:
    context = open_sheet(page)
    trapping = next(trapping for trapping in context.character.trappings.all() if trapping.id == trapping_id)
    return present_trapping(trapping, context.character, edits=context.edits)


GEAR = Region(
    "gear",
    "gear/tab.jinja",
    CharacterRoleContext,
    lambda context: present_gear(context.character, edits=context.edits),
    scope=Scope.FOCUS,
    own={**LISTED, "trapping": {*LISTED["trapping"], "name"}},
    only_if=_whole_tab_is_stale,
    shown=lambda page: not page.is_creating,
)
ITEM_LIST = Region(
    "gear-items",
    "gear/parts/items.jinja",
    CharacterRoleContext,
    lambda context: present_items(context.character, edits=context.edits),
    scope=Scope.FOCUS,
    own={"item": {EXISTS, "character_id", "position"}},
    only_if=lambda page, changed: not _whole_tab_is_stale(page, changed),
    shown=GEAR.shown,
    fetched=Fetched.WHEN_LARGE,
)
ITEMS = Part("item", "gear/parts/item.jinja", ITEM_LIST, _stale_items, _present_item, own={"item": {ANY}})
TRAPPINGS = Part(
    "trapping",
    "gear/parts/trapping.jinja",
    GEAR,
    _stale_trappings,
    _present_trapping,
    own={"trapping": {ANY}},
    anywhere=PEOPLE,
)
SCAVENGE = sheet_part(
    "gear-scavenge",
    "gear/parts/scavenge.jinja",
    GEAR,
    lambda context: Scavenge(context.character, context.edits),
    {"scavenge"},
)
BUTTONS = sheet_part(
    "gear-buttons",
    "gear/parts/buttons.jinja",
    GEAR,
    lambda context: present_gear_buttons(context.character, edits=context.edits),
    {"barter"},
)

REGIONS = (GEAR, ITEM_LIST, ITEMS, TRAPPINGS, SCAVENGE, BUTTONS)
