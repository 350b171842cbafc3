"""The sheet of a Lost Sword that has woken."""

from collections.abc import Mapping
from dataclasses import dataclass

from moves.rules.schema import Move
from moves.rules.sheet import Sheet
from sheets.gear.tags import TagChip, present_tags
from sheets.lost_swords.presenters.common import Slot, present_slots
from sheets.lost_swords.presenters.condition import ConditionPanel, present_condition
from sheets.lost_swords.presenters.shutdown import ShutdownPanel, present_shutdown
from sheets.models import Character, LostSword
from sheets.rolls.presenters.buttons import MoveButton, move_dialog_url, present_move_button
from sheets.rolls.presenters.moves import SheetMove


@dataclass(frozen=True)
class CockpitMove:
    name: str
    when: str
    about_url: str
    button: MoveButton


@dataclass(frozen=True)
class WeaponRow:
    name: str
    rating: str
    load: str
    tags: list[TagChip]


@dataclass(frozen=True)
class LostSwordSheet:
    may_run: bool
    configuration_name: str
    preset_name: str
    impulse: str
    defiance: str
    pilot_name: str
    is_occupied: bool
    why_stopped: str
    moves: list[CockpitMove]
    shutdown: ShutdownPanel | None
    weapons: list[WeaponRow]
    salvos: int
    most_salvos: int
    slots: list[Slot]
    condition: ConditionPanel


def present_sheet(
    lost_sword: LostSword, characters: Mapping[str, Character], *, may_run: bool, is_mc: bool
) -> LostSwordSheet:
    pilot = characters.get(lost_sword.pilot_id or "")
    pilot_sheet = pilot.sheet if pilot else None
    configuration = lost_sword.chosen_configuration
    preset = lost_sword.preset
    moves = []
    if pilot and pilot_sheet and lost_sword.in_cockpit:
        moves = [_cockpit_move(move, pilot, pilot_sheet) for move in _moves_in_the_cockpit(lost_sword)]
    return LostSwordSheet(
        may_run=may_run,
        configuration_name=configuration.name if configuration else "",
        preset_name=preset.name if preset else "",
        impulse=preset.impulse if preset else "",
        defiance=preset.defiance if preset else "",
        pilot_name=pilot.title if pilot else "",
        is_occupied=lost_sword.in_cockpit,
        why_stopped=lost_sword.why_stopped,
        moves=moves,
        shutdown=present_shutdown(lost_sword, is_mc=is_mc),
        weapons=_weapons(lost_sword, pilot_sheet),
        salvos=lost_sword.salvos,
        most_salvos=lost_sword.most_salvos,
        slots=present_slots(lost_sword),
        condition=present_condition(lost_sword, characters.values(), is_mc=is_mc),
    )


def _moves_in_the_cockpit(lost_sword: LostSword) -> list[Move]:
    """Its own moves, and those that its weapons serve in."""
    all_moves = lost_sword.table.rules.moves
    own_moves = [all_moves[key] for key in lost_sword.rules.moves]
    fighting_moves = [move for move in all_moves.values() if move.fight and move.kind == "basic"]
    return own_moves + fighting_moves


def _cockpit_move(move: Move, pilot: Character, pilot_sheet: Sheet) -> CockpitMove:
    button = present_move_button(SheetMove(move, pilot_sheet), pilot)
    return CockpitMove(move.name, move.when, move_dialog_url(pilot, move), button)


def _weapons(lost_sword: LostSword, pilot_sheet: Sheet | None) -> list[WeaponRow]:
    carried = pilot_sheet.carried if pilot_sheet else ()
    return [
        WeaponRow(weapon.name, weapon.rating, weapon.load, present_tags(lost_sword.table.rules, weapon.tags))
        for weapon in lost_sword.build.weapons(carried)
    ]
