"""The dialog that asks whether a situation is read against a Lost Sword with stealth."""

from dataclasses import dataclass

from moves.rules.schema import Move
from sheets.models import LostSword
from sheets.rolls.forms import MoveForm
from sheets.rolls.presenters.fields import FieldOption


@dataclass(frozen=True)
class StealthDialog:
    move_name: str
    url: str
    # False for a bare roll that is becoming the move.
    throws_dice: bool
    asks_for_real_dice: bool
    # What was given with the move, such as real dice and a stand-in stat.
    already_given: list[tuple[str, str]]
    against: list[FieldOption]
    methods: list[FieldOption]


def present_stealth_dialog(
    move: Move, lost_swords: list[LostSword], roll_url: str, form: MoveForm, *, throws_dice: bool = True
) -> StealthDialog:
    first = lost_swords[0]
    all_of_them = first.title if len(lost_swords) == 1 else "any of these"
    against = [FieldOption("", f"Not against {all_of_them}", is_chosen=True)]
    against += [FieldOption(lost_sword.id, f"Against {lost_sword.title}") for lost_sword in lost_swords]
    methods = [
        FieldOption(key, label, is_chosen=index == 0) for index, (key, label) in enumerate(first.rules.readings.items())
    ]
    return StealthDialog(
        move_name=move.name,
        url=roll_url,
        throws_dice=throws_dice,
        asks_for_real_dice=throws_dice and not form.cleaned_data["real_dice"],
        already_given=form.as_sent(),
        against=against,
        methods=methods,
    )
