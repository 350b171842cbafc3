"""The dialog behind a card's last button: its weapon and target, the MC's amendments, and the whole move."""

from dataclasses import dataclass

from django.utils.text import capfirst

from campaigns.models import Seat
from moves.reference.move_text import MoveText, present_move_text
from moves.rules.weapons import Weapon
from sheets.models import Character, Roll
from sheets.rolls.presenters.card_buttons import (
    DialogButton,
    bare_roll_buttons,
    line_buttons,
    return_blow_buttons,
    step_in_buttons,
)
from sheets.rolls.presenters.choices import CardChoice, present_choices
from sheets.rolls.presenters.fields import FieldOption
from sheets.rolls.presenters.roles import CardRole, role_on
from sheets.rolls.requirements import targets_for
from sheets.rolls.targets import named_targets
from sheets.vehicles import borrowing
from sheets.vehicles.presenters import VehicleFields, present_vehicle_fields

HOW_OFTEN = {"session": "once a session", "target": "once with each person"}


@dataclass(frozen=True)
class McControls:
    modifiers_apply: bool
    # How often the move may be made, if it has a limit.
    how_often: str
    others_choices: list[CardChoice]


@dataclass(frozen=True)
class CardDialog:
    """A section that the viewer doesn't get is None."""

    roll: Roll
    weapons: list[FieldOption] | None
    vehicles: VehicleFields | None
    targets: list[FieldOption] | None
    mc_controls: McControls | None
    # The card itself shows these two only while it is recent.
    variants: list[str]
    buttons: list[DialogButton]
    text: MoveText
    is_text_open: bool


def present_card_dialog(seat: Seat, roll: Roll) -> CardDialog:
    roller = roll.character
    assert roller is not None
    role = role_on(roll, seat, seat.characters.all())
    may_amend = role.may_amend(roll)
    named = roll.named_vehicles
    return CardDialog(
        roll=roll,
        weapons=_weapons(roll, roller) if may_amend and roll.move.fight else None,
        vehicles=present_vehicle_fields(roller, roll.move, named) if may_amend and named else None,
        targets=_targets(roll, roller) if may_amend and _can_change_target(roll) else None,
        mc_controls=_mc_controls(roll, role) if role.is_mc else None,
        variants=[variant.name for variant in roll.move.variants] if may_amend else [],
        buttons=[
            *bare_roll_buttons(roll, role),
            *step_in_buttons(roll, role, seat.table.rules),
            *return_blow_buttons(roll, role),
            *line_buttons(roll, role),
        ],
        text=present_move_text(roll.move, seat.table.rules),
        is_text_open=not may_amend,
    )


def _weapons(roll: Roll, roller: Character) -> list[FieldOption]:
    wielded_id = roll.weapon.id if roll.weapon else None
    return [
        FieldOption(weapon.id, str(weapon), _weapon_detail(weapon), is_chosen=weapon.id == wielded_id)
        for weapon in borrowing.weapons_of(roller)
    ]


def _weapon_detail(weapon: Weapon) -> str:
    if weapon.armor is None:
        return ""
    if weapon.bulk:
        return f"{capfirst(weapon.bulk)}. It takes the harm in return"
    return "It takes the harm in return"


def _can_change_target(roll: Roll) -> bool:
    is_fixed = roll.stat == "hx" or roll.parent_id is not None or roll.move.vehicles == "both"
    return bool(roll.move.target or roll.move.fight) and not is_fixed


def _targets(roll: Roll, roller: Character) -> list[FieldOption]:
    options = []
    if roll.move.target != "required":
        options.append(FieldOption("", "An NPC", is_chosen=not roll.target_name))
    elsewhere = []
    for named in named_targets(roller, roll.move, already_named=roll.aimed_at):
        option = FieldOption(named.id, named.label, is_chosen=named.id == roll.aimed_at)
        if named.is_in_scene:
            options.append(option)
        else:
            elsewhere.append(option)
    for other in targets_for(roller, roll.move):
        options.append(FieldOption(other.id, other.title, is_chosen=other.id == roll.target_id and not roll.aimed_at))
    return options + elsewhere


def _mc_controls(roll: Roll, role: CardRole) -> McControls:
    move = roll.move
    choices = [choice for choice in present_choices(roll, role) if isinstance(choice, CardChoice)]
    return McControls(
        modifiers_apply=bool(roll.stat),
        how_often=HOW_OFTEN[move.once] if move.once and move.key else "",
        others_choices=[choice for choice in choices if not choice.is_mine],
    )
