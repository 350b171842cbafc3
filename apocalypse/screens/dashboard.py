"""The MC's screen."""

from apocalypse.screens import cast, prep_lists
from apocalypse.screens.awaited.region import AWAITED
from apocalypse.screens.contexts import CharacterContext, SeatContext, TableContext
from apocalypse.screens.notebooks import NotebookRegion
from apocalypse.screens.presenters.players import present_cast, present_player_card
from apocalypse.screens.presenters.session_panel import present_session_panel
from apocalypse.screens.regions import ANY, EXISTS, Region, Scope
from apocalypse.screens.sheet_watches import BRINGERS, HOUSE_RULES
from campaigns.seats.reseating_presenters import present_address_notice
from campaigns.sessions.presenters import present_session_button
from campaigns.world.presenters.notebooks import present_notebook
from sheets.models import Character

# These change often. Any other field is either shown or may bear on a rating.
NOT_ON_A_PLAYERS_CARD = {
    "look",
    "outlook",
    "scavenge",
    "goals",
    "notes",
    "private_notes",
    "pronouns",
    "hx",
    "hx_notes",
    "pinned_moves",
}
ON_A_PLAYERS_CARD = {EXISTS, *(field.attname for field in Character._meta.fields)} - NOT_ON_A_PLAYERS_CARD

ADDRESS_NOTICE = Region(
    "address-notice",
    "seats/address_notice.jinja",
    TableContext,
    lambda context: present_address_notice(context.table, context.snapshot.connected),
    anywhere={"seat": {ANY}, "presence": {ANY}},
)
CAST = Region(
    "cast",
    "screens/dashboard/cast.jinja",
    SeatContext,
    present_cast,
    anywhere={"character": {EXISTS, "fate"}},
)
PLAYER = Region(
    "player",
    "screens/dashboard/player.jinja",
    CharacterContext,
    present_player_card,
    scope=Scope.EACH,
    own={"character": ON_A_PLAYERS_CARD, "bonus": {ANY}, "hold": {ANY}, **BRINGERS},
    anywhere={"seat": {ANY}, **HOUSE_RULES},
)
PHONE_SESSION_BUTTON = Region(
    "phone-session-button",
    "screens/dashboard/phone_session_button.jinja",
    TableContext,
    lambda context: present_session_button(context.table, context.snapshot.session),
    anywhere={"session": {EXISTS, "ended"}},
)
SESSION_PANEL = Region(
    "session-panel",
    "screens/dashboard/session_panel.jinja",
    TableContext,
    present_session_panel,
    anywhere={
        "session": {EXISTS, "ended"},
        "prompt": {ANY},
        "character": {EXISTS, "name", "playbook_key", "fate", "barter", "moves"},
        **BRINGERS,
        **HOUSE_RULES,
    },
)
MC_NOTES = NotebookRegion(
    "mc-notes",
    "world/private_notebook.jinja",
    SeatContext,
    lambda context: present_notebook(context.table, context.viewer),
    anywhere={"note": {ANY}},
)

REGIONS = (
    ADDRESS_NOTICE,
    CAST,
    PLAYER,
    PHONE_SESSION_BUTTON,
    SESSION_PANEL,
    AWAITED,
    *cast.ON_THE_DASHBOARD,
    *prep_lists.REGIONS,
    MC_NOTES,
)
