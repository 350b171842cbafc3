"""The open sheet's Hx. A value, a note or a name sends the rows that show it, and not the whole list."""

from collections.abc import Iterator

from apocalypse.screens.contexts import CharacterRoleContext
from apocalypse.screens.page import Page
from apocalypse.screens.parts import Part, open_sheet, sheet_part
from apocalypse.screens.regions import ANY, EXISTS, Region, Scope, Watches
from campaigns.live.watches import ChangedFields
from sheets.creation.steps import is_introduced
from sheets.hx.acquaintances import Acquaintance, acquaintances
from sheets.hx.presenters import HxList, HxRow, HxTab, Outlook

# Of any character. These change who is listed.
WHO_IS_LISTED = {EXISTS, "seat_id", "playbook_key", "step", "fate"}
# Of the open character. These can change any row, or their order.
OWN_FIELDS = {"hx_parts", "outsiders", "ruled_out", "linked_names", "volunteers"}
# What an outsider may be linked to, and what they are taken for.
AROUND_OUTSIDERS: Watches = {
    "character": {"name", "linked_names"},
    "seat": {"name", "removed"},
    "npclink": {ANY},
    "threat": {"name", "revealed", "gone", "nature", "added_by_id"},
}


def _list_of(context: CharacterRoleContext) -> HxList:
    snapshot = context.snapshot

    def read() -> HxList:
        cast = snapshot.characters.values()
        return HxList(context.character, cast, snapshot.seats, edits=context.edits, plays=context.plays)

    return snapshot.shared((HxList, context), read)


def _present_tab(context: CharacterRoleContext) -> HxTab:
    return _list_of(context).tab()


def _present_row(page: Page, person_id: str) -> HxRow:
    return _list_of(open_sheet(page)).row(person_id)


def _whole_tab_is_stale(page: Page, changed: ChangedFields) -> bool:
    character = open_sheet(page).character
    if changed.match_anywhere({"character": WHO_IS_LISTED}):
        return True
    if changed.match_within(character.id, {"character": OWN_FIELDS}):
        return True
    if character.outsiders and changed.match_anywhere(AROUND_OUTSIDERS):
        return True
    # These are listed only while the character has Hx with them.
    absent = {f"hx.{other.id}" for other in page.snapshot.characters.values() if not is_introduced(other)}
    return changed.match_within(character.id, {"character": absent})


def _stale_rows(page: Page, changed: ChangedFields) -> Iterator[str]:
    context = open_sheet(page)
    character = context.character
    own = changed.fields_of(character)
    about_the_character = {"character": {"name", f"hx.{character.id}", f"volunteers.{character.id}"}}
    # Where Hx has yet to be set, the row names who has each part in the history. Older sheets keep those as notes.
    parts_may_differ = "hx_notes" in own or changed.match_anywhere({"character": {"name"}})

    def is_stale(person: Acquaintance) -> bool:
        if f"hx.{person.id}" in own or f"hx_notes.{person.id}" in own:
            return True
        if parts_may_differ and not person.is_set:
            return True
        if person.other:
            return changed.match_within(person.id, about_the_character)
        # An offer to link them quotes the Hx that the sheet has with their match.
        return "hx" in own and person.id in _list_of(context).matches

    return (person.id for person in acquaintances(character, page.snapshot.characters.values()) if is_stale(person))


HX = Region(
    "hx",
    "hx/tab.jinja",
    CharacterRoleContext,
    _present_tab,
    scope=Scope.FOCUS,
    own={"character": {*OWN_FIELDS, "hx"}},
    anywhere={**AROUND_OUTSIDERS, "character": {*WHO_IS_LISTED, *AROUND_OUTSIDERS["character"]}},
    only_if=_whole_tab_is_stale,
    shown=lambda page: not page.is_creating,
)
ROWS = Part(
    "hx-row",
    "hx/parts/row.jinja",
    HX,
    _stale_rows,
    _present_row,
    anywhere={"character": {"name", "hx", "hx_notes", "volunteers"}},
)
QUESTIONS = sheet_part(
    "hx-questions", "hx/parts/questions.jinja", HX, lambda context: _list_of(context).questions(), {"hx"}
)
OUTLOOK = sheet_part(
    "hx-outlook", "hx/parts/outlook.jinja", HX, lambda context: Outlook(context.character, context.edits), {"outlook"}
)

REGIONS = (HX, ROWS, QUESTIONS, OUTLOOK)
