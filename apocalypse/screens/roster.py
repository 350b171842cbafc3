"""The list of characters beside a screen."""

from apocalypse.screens.contexts import CharacterContext, SeatContext
from apocalypse.screens.page import Page
from apocalypse.screens.parts import Part
from apocalypse.screens.presenters.roster import present_glance, present_roster, present_tile
from apocalypse.screens.regions import EXISTS, Region, Scope
from campaigns.live.watches import ChangedFields

ON_A_TILE = {"character": {"name", "pronouns"}}


def _stale_tiles(page: Page, changed: ChangedFields) -> list[str]:
    """A player's tiles show their Hx with each of the others."""
    me = None if page.is_mc else page.me
    my_changes = changed.fields_of(me) if me else ()
    return [
        character_id
        for character_id in page.snapshot.characters
        if f"hx.{character_id}" in my_changes or changed.match_within(character_id, ON_A_TILE)
    ]


ROSTER = Region(
    "roster",
    "screens/frame/roster.jinja",
    SeatContext,
    present_roster,
    anywhere={
        "character": {EXISTS, "seat_id", "playbook_key", "step", "fate"},
        "table": {"homebrew"},
        "seat": {EXISTS, "removed", "role"},
    },
)
TILES = Part(
    "roster-tile",
    "screens/frame/pushed_roster_tile.jinja",
    ROSTER,
    _stale_tiles,
    lambda page, character_id: present_tile(page, page.snapshot.characters[character_id]),
    mine={"character": {"hx"}},
    anywhere=ON_A_TILE,
)
# The harm clock on a roster's tile. It changes often, so it is pushed by itself.
GLANCE = Region(
    "glance",
    "screens/frame/glance.jinja",
    CharacterContext,
    present_glance,
    scope=Scope.EACH,
    own={"character": {"harm"}},
)

REGIONS = (ROSTER, TILES, GLANCE)
