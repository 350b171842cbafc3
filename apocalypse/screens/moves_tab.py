"""The open sheet's moves. A pin or a change of Barter sends only what shows it, and plain gear sends nothing."""

from apocalypse.screens.contexts import CharacterRoleContext
from apocalypse.screens.page import Page
from apocalypse.screens.parts import Part, open_sheet, sheet_part
from apocalypse.screens.regions import Region, Scope, Watches
from apocalypse.screens.sheet_watches import BRINGERS, HOUSE_RULES
from campaigns.events.diffs import Diff, model_of
from campaigns.live.watches import ChangedFields
from sheets.characters.pins import pinnable_moves
from sheets.characters.presenters.moves import (
    LoneTile,
    Pin,
    present_lone_tile,
    present_moves,
    present_pin,
    present_pinned,
    usually_rolls_barter,
)
from sheets.models import Character, Item
from sheets.rolls.presenters.moves import SheetMove

# These can change any tile, or which there are.
ON_ANY_TILE: Watches = {
    "character": {"stats", "moves", "playbook_key", "advanced"},
    "lostsword": BRINGERS["lostsword"],
    "trapping": BRINGERS["trapping"],
}
BARTER: Watches = {"character": {"barter"}}
ITEMS: Watches = {"item": BRINGERS["item"]}


def _sheet_moves(page: Page) -> dict[str, SheetMove]:
    """The open sheet's, by key."""
    character = open_sheet(page).character

    def read() -> dict[str, SheetMove]:
        sheet = character.sheet
        return {move.key: SheetMove(move, sheet) for move in (*sheet.common_moves, *sheet.own_moves)}

    return page.snapshot.shared((_sheet_moves, character.id), read)


def _whole_tab_is_stale(page: Page, changed: ChangedFields) -> bool:
    character = open_sheet(page).character
    if changed.match_anywhere(HOUSE_RULES) or changed.match_within(character.id, ON_ANY_TILE):
        return True
    if changed.match_within(character.id, ITEMS) and _items_bear_on_moves(page, changed):
        return True
    # The button for another way to roll a move is outside its tile.
    other_stats = (way.stat for sheet_move in _sheet_moves(page).values() for way, _ in sheet_move.other_ways)
    return changed.match_within(character.id, BARTER) and "barter" in other_stats


def _items_bear_on_moves(page: Page, changed: ChangedFields) -> bool:
    character = open_sheet(page).character
    # A move knows the gear that it needs by name, so any item could be that.
    if any(need.gear for sheet_move in _sheet_moves(page).values() for need in sheet_move.move.needs):
        return True
    diffs = [diff for diff in changed.diffs if character.id in diff["part_of"] and model_of(diff) is Item]
    return any(_may_have_powers(character, diff) for diff in diffs)


def _may_have_powers(character: Character, diff: Diff) -> bool:
    """An item's powers never change. Those of one that was handed to someone else aren't known here."""
    if diff["before"] and diff["after"] is None:
        return bool(diff["before"].get("powers"))
    return not any(item.id == diff["id"] and not item.powers for item in character.items.all())


def _stale_tiles(page: Page, changed: ChangedFields) -> list[str]:
    if not changed.match_within(open_sheet(page).character.id, BARTER):
        return []
    return [key for key, sheet_move in _sheet_moves(page).items() if usually_rolls_barter(sheet_move)]


def _present_tile(page: Page, move_key: str) -> LoneTile:
    context = open_sheet(page)
    return present_lone_tile(context.character, _sheet_moves(page)[move_key].move, edits=context.edits)


def _stale_pins(page: Page, changed: ChangedFields) -> list[str]:
    context = open_sheet(page)
    changes = changed.fields_of(context.character)
    if not context.edits or "pinned_moves" not in changes:
        return []
    return [key for key in pinnable_moves(context.character.sheet) if f"pinned_moves.{key}" in changes]


def _present_pin(page: Page, move_key: str) -> Pin:
    character = open_sheet(page).character
    return present_pin(character, pinnable_moves(character.sheet)[move_key])


MOVES = Region(
    "moves",
    "characters/moves.jinja",
    CharacterRoleContext,
    lambda context: present_moves(context.character, edits=context.edits),
    scope=Scope.FOCUS,
    own={"character": {*ON_ANY_TILE["character"], "barter"}, **BRINGERS},
    anywhere=HOUSE_RULES,
    only_if=_whole_tab_is_stale,
    shown=lambda page: not page.is_creating,
)
PINNED = sheet_part(
    "pinned",
    "characters/parts/pinned.jinja",
    MOVES,
    lambda context: present_pinned(context.character, context.character.sheet, edits=context.edits),
    {"pinned_moves", "barter"},
)
TILES = Part("tile", "characters/parts/tile.jinja", MOVES, _stale_tiles, _present_tile, own=BARTER)
PINS = Part("pin", "characters/parts/pin.jinja", MOVES, _stale_pins, _present_pin, own={"character": {"pinned_moves"}})

REGIONS = (MOVES, PINNED, TILES, PINS)
