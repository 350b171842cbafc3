"""The open sheet's moves. Pinning one sends the pinned moves and its pin, and not the whole tab."""

from apocalypse.screens.contexts import CharacterRoleContext
from apocalypse.screens.page import Page
from apocalypse.screens.parts import Part, open_sheet, sheet_part
from apocalypse.screens.regions import Region, Scope
from apocalypse.screens.sheet_watches import BRINGERS, HOUSE_RULES
from campaigns.live.watches import ChangedFields
from sheets.characters.pins import pinnable_moves
from sheets.characters.presenters.moves import Pin, present_moves, present_pin, present_pinned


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
    own={"character": {"stats", "barter", "moves", "playbook_key", "advanced"}, **BRINGERS},
    anywhere=HOUSE_RULES,
    shown=lambda page: not page.is_creating,
)
PINNED = sheet_part(
    "pinned",
    "characters/parts/pinned.jinja",
    MOVES,
    lambda context: present_pinned(context.character, context.character.sheet, edits=context.edits),
    {"pinned_moves"},
)
PINS = Part("pin", "characters/parts/pin.jinja", MOVES, _stale_pins, _present_pin, own={"character": {"pinned_moves"}})

REGIONS = (MOVES, PINNED, PINS)
