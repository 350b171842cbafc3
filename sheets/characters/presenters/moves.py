"""The Moves tab: pinned moves, the basic ones in the rulebook's order, the character's own, groups, and the rest."""

from dataclasses import dataclass

from campaigns import addresses
from moves.rules.groups import in_groups, ungrouped
from moves.rules.modifiers import WayToRoll
from moves.rules.schema import Move
from moves.rules.sheet import Sheet
from sheets.characters.pins import has_a_place, pinned_moves
from sheets.models import Character
from sheets.rolls.presenters.buttons import MoveButton, move_dialog_url, present_move_button, roll_url
from sheets.rolls.presenters.moves import SheetMove


@dataclass(frozen=True)
class OtherWay:
    """A way to roll a move, besides the usual one, that has a button of its own."""

    stat: str
    label: str
    when: str
    # It opens the move's dialog at `url` if so, and posts to `url` if not.
    asks_first: bool
    url: str


@dataclass(frozen=True)
class Pin:
    move_key: str
    move_name: str
    url: str
    is_on: bool


@dataclass(frozen=True)
class MoveTile:
    name: str
    when: str
    is_advanced: bool
    # What the character would need to make the move, or nothing.
    lacks: str
    # Such as "Cool +1". Empty for a move with no roll.
    usual_way: str
    shows_barter: bool
    about_url: str
    button: MoveButton
    other_ways: list[OtherWay]
    pin: Pin


@dataclass(frozen=True)
class LoneTile:
    tile: MoveTile
    edits: bool
    is_quick: bool


@dataclass(frozen=True)
class Pinned:
    """Each of these is in its own group too, so that pinning it leaves no gap."""

    character: Character
    edits: bool
    tiles: list[MoveTile]


@dataclass(frozen=True)
class TileGroup:
    """Folded away until it is wanted."""

    key: str
    name: str
    text: str
    tiles: list[MoveTile]


@dataclass(frozen=True)
class MovesTab:
    character: Character
    edits: bool
    # Both are empty unless the character is sitting in a Lost Sword.
    cockpit_id: str
    cockpit_name: str
    pinned: Pinned
    basic: list[MoveTile]
    own: list[MoveTile]
    groups: list[TileGroup]
    # Everyone has these too, but seldom needs them.
    occasional: list[MoveTile]
    passive: list[MoveTile]


def present_moves(character: Character, *, edits: bool) -> MovesTab:
    sheet = character.sheet
    common = ungrouped(sheet.edition, sheet.common_moves)
    basic = [SheetMove(move, sheet) for move in common if move.kind == "basic"]
    own = [SheetMove(move, sheet) for move in ungrouped(sheet.edition, sheet.own_moves)]
    occasional = [SheetMove(move, sheet) for move in common if move.kind != "basic"]
    return MovesTab(
        character=character,
        edits=edits,
        cockpit_id=sheet.cockpit.id if sheet.cockpit else "",
        cockpit_name=sheet.cockpit.name if sheet.cockpit else "",
        pinned=present_pinned(character, sheet, edits=edits),
        basic=[_tile(character, sheet_move) for sheet_move in basic],
        own=[_tile(character, sheet_move) for sheet_move in own if not sheet_move.is_passive],
        groups=_groups(character, sheet),
        occasional=[_tile(character, sheet_move) for sheet_move in occasional],
        passive=[_tile(character, sheet_move) for sheet_move in own if sheet_move.is_passive],
    )


def present_pinned(character: Character, sheet: Sheet, *, edits: bool) -> Pinned:
    return Pinned(
        character, edits, [_tile(character, SheetMove(move, sheet)) for move in pinned_moves(character, sheet)]
    )


def present_lone_tile(character: Character, move: Move, *, edits: bool) -> LoneTile:
    sheet = character.sheet
    is_quick = has_a_place(sheet, move) and move in sheet.common_moves
    return LoneTile(_tile(character, SheetMove(move, sheet)), edits, is_quick)


def present_pin(character: Character, move: Move) -> Pin:
    url = addresses.url("pin-move", character.table_id, character.id, move.key)
    return Pin(move.key, move.name, url, is_on=move.key in character.pinned_moves)


def usually_rolls_barter(sheet_move: SheetMove) -> bool:
    return any(way.stat == "barter" for way, _ in sheet_move.ways[:1])


def _groups(character: Character, sheet: Sheet) -> list[TileGroup]:
    return [
        TileGroup(group.key, group.name, group.text, [_tile(character, SheetMove(move, sheet)) for move in group.moves])
        for group in in_groups(sheet.edition, [*sheet.common_moves, *sheet.own_moves])
    ]


def _tile(character: Character, sheet_move: SheetMove) -> MoveTile:
    labels = [label for _, label in sheet_move.ways]
    return MoveTile(
        name=sheet_move.move.name,
        when=sheet_move.move.when,
        is_advanced=sheet_move.move.key in character.advanced,
        lacks=sheet_move.lacks,
        usual_way=labels[0] if labels else "",
        shows_barter=usually_rolls_barter(sheet_move),
        about_url=move_dialog_url(character, sheet_move.move),
        button=present_move_button(sheet_move, character),
        other_ways=[_other_way(character, sheet_move, way, label) for way, label in sheet_move.other_ways],
        pin=present_pin(character, sheet_move.move),
    )


def _other_way(character: Character, sheet_move: SheetMove, way: WayToRoll, label: str) -> OtherWay:
    asks_first = way.stat == "hx" or sheet_move.asks_first
    url = move_dialog_url(character, sheet_move.move) if asks_first else roll_url(character, sheet_move.move)
    return OtherWay(way.stat, label, way.when, asks_first, url)
