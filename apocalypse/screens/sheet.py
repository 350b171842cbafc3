"""The open character's sheet, or the steps that make it."""

from apocalypse.screens import gear_tab, hx_tab, moves_tab
from apocalypse.screens.contexts import CharacterContext, CharacterRoleContext, CharacterSeatContext, SeatContext
from apocalypse.screens.frame import WHO_IS_WHO
from apocalypse.screens.page import Page
from apocalypse.screens.presenters.sheet import present_improve_region, present_sheet_pane
from apocalypse.screens.regions import ANY, EXISTS, Region, Scope
from apocalypse.screens.sheet_watches import BRINGERS, HOUSE_RULES
from apocalypse.screens.stat_tiles import STAT_TILES
from campaigns.live.regions import BaseRegion
from sheets.characters.presenters.identity import present_identity
from sheets.characters.presenters.notes import Notes, present_private_notes
from sheets.characters.presenters.players import Welcome, present_switcher, present_welcome
from sheets.characters.presenters.ratings import present_ratings
from sheets.creation.presenters.progress import Creation, present_creation
from sheets.harm.presenters import present_harm
from sheets.improvements.presenters.experience import present_experience
from sheets.improvements.presenters.improve_tab import present_owed


def _present_welcome(context: SeatContext) -> Welcome:
    snapshot = context.snapshot
    return present_welcome(context.table, context.viewer, snapshot.characters.values(), snapshot.seats)


def _present_creation(context: CharacterRoleContext) -> Creation:
    return present_creation(context.character, context.snapshot.characters.values(), is_mc=context.is_mc)


def _shows_sheet(page: Page) -> bool:
    return not page.is_creating


def _shows_own_sheet(page: Page) -> bool:
    return _shows_sheet(page) and page.focus in page.mine


REGIONS: tuple[BaseRegion[Page], ...] = (
    Region(
        "sheet",
        "characters/sheet.jinja",
        SeatContext,
        present_sheet_pane,
        anywhere={
            "character": {EXISTS, "seat_id", "step", "fate", "shared", "playbook_key"},
            "seat": {"removed"},
            "table": {"homebrew"},
        },
    ),
    Region(
        "switcher",
        "characters/switcher.jinja",
        SeatContext,
        lambda context: present_switcher(context.page.mine, context.page.focus),
        anywhere={"character": WHO_IS_WHO},
    ),
    Region(
        "welcome",
        "characters/welcome.jinja",
        SeatContext,
        _present_welcome,
        anywhere={"character": WHO_IS_WHO},
        shown=lambda page: page.focus is None,
    ),
    Region(
        "creation",
        "creation/creation.jinja",
        CharacterRoleContext,
        _present_creation,
        scope=Scope.FOCUS,
        own={"decision": {ANY}, "item": {ANY}, "trapping": {ANY}, "prompt": {ANY}, "draft": {EXISTS}},
        anywhere={"character": {ANY}, "table": {*HOUSE_RULES["table"], "homebrew_version"}},
        shown=lambda page: page.is_creating,
    ),
    Region(
        "identity",
        "characters/identity.jinja",
        CharacterRoleContext,
        lambda context: present_identity(context.character, edits=context.edits),
        scope=Scope.FOCUS,
        own={"character": {"name", "pronouns", "look", "picture", "playbook_key", "past_playbooks"}},
        shown=_shows_sheet,
    ),
    Region(
        "ratings",
        "characters/ratings.jinja",
        CharacterRoleContext,
        lambda context: present_ratings(context.character, edits=context.edits, is_mc=context.is_mc),
        scope=Scope.FOCUS,
        own={
            "character": {
                "armor",
                "unlisted_armor",
                "psi",
                "barter",
                "moves",
                "debilities",
                "midnight_boxes",
                "picture",
            },
            **BRINGERS,
        },
        anywhere=HOUSE_RULES,
        shown=_shows_sheet,
    ),
    STAT_TILES,
    Region(
        "harm",
        "harm/panel.jinja",
        CharacterRoleContext,
        lambda context: present_harm(context.character, edits=context.edits),
        scope=Scope.FOCUS,
        own={"character": {"harm", "stabilized", "wound", "debilities"}, "decision": {EXISTS}},
        shown=_shows_sheet,
    ),
    Region(
        "experience",
        "improvements/experience.jinja",
        CharacterRoleContext,
        lambda context: present_experience(context.character, edits=context.edits, is_mc=context.is_mc),
        scope=Scope.FOCUS,
        own={"character": {"xp", "improvements_owed", "improvements"}, "bonus": {ANY}, "hold": {ANY}},
        shown=_shows_sheet,
    ),
    *moves_tab.REGIONS,
    *gear_tab.REGIONS,
    *hx_tab.REGIONS,
    Region(
        "improve",
        "improvements/tab.jinja",
        CharacterSeatContext,
        present_improve_region,
        scope=Scope.FOCUS,
        own={
            "character": {"improvements", "playbook_key", "seat_id", "goals", "stats", "psi"},
            "decision": {EXISTS},
            "pastlife": {EXISTS},
        },
        anywhere={
            "gamechanger": {"unlocked", "is_past"},
            "unlockkey": {"is_turned"},
            "seat": {ANY},
            "table": {"switches"},
        },
        shown=_shows_sheet,
    ),
    Region(
        "owed",
        "improvements/owed.jinja",
        CharacterContext,
        lambda context: present_owed(context.character),
        scope=Scope.FOCUS,
        own={"character": {"improvements_owed", "playbook_key"}},
        shown=_shows_sheet,
    ),
    Region(
        "notes",
        "characters/notes.jinja",
        CharacterRoleContext,
        lambda context: Notes(context.character, edits=context.edits),
        scope=Scope.FOCUS,
        own={"character": {"notes"}},
        shown=_shows_sheet,
    ),
    Region(
        "private",
        "characters/private_notes.jinja",
        CharacterSeatContext,
        lambda context: present_private_notes(context.character, context.viewer),
        scope=Scope.FOCUS,
        own={"character": {"private_notes"}},
        shown=_shows_own_sheet,
    ),
)
