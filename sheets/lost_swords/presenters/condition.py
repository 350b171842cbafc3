from collections.abc import Iterable
from dataclasses import dataclass

from sheets.lost_swords.presenters.common import deal_harm_url
from sheets.models import Character, LostSword
from sheets.rolls.presenters.fields import FieldOption

REPAIR_HINTS = {
    "field": "Can be repaired in the field.",
    "garage": "Needs a garage, or strip it for parts.",
    "never": "Past repair.",
}


@dataclass(frozen=True)
class ConditionPanel:
    name: str
    repair_hint: str
    offers_field_repair: bool
    offers_garage_repair: bool
    pilots: list[FieldOption]
    # The rest is for the MC's controls.
    is_mc: bool
    harm_url: str
    conditions: list[FieldOption]
    can_be_secret: bool
    is_revealed: bool
    can_shut_down: bool


def present_condition(lost_sword: LostSword, characters: Iterable[Character], *, is_mc: bool) -> ConditionPanel:
    condition = lost_sword.condition
    is_repairable = lost_sword.damage > 0 and condition.repair != "never"
    return ConditionPanel(
        name=condition.name,
        repair_hint=REPAIR_HINTS.get(condition.repair, ""),
        offers_field_repair=is_repairable and condition.repair != "garage",
        offers_garage_repair=is_repairable,
        pilots=_pilots(lost_sword, characters),
        is_mc=is_mc,
        harm_url=deal_harm_url(lost_sword),
        conditions=_conditions(lost_sword),
        can_be_secret=not lost_sword.pilot_id,
        is_revealed=lost_sword.revealed,
        can_shut_down=not lost_sword.shut_down and not lost_sword.is_destroyed,
    )


def _pilots(lost_sword: LostSword, characters: Iterable[Character]) -> list[FieldOption]:
    options = [FieldOption("", "Nobody: the MC runs it")]
    for character in characters:
        is_pilot = character.id == lost_sword.pilot_id
        if is_pilot or not character.fate:
            options.append(FieldOption(character.id, character.title, is_chosen=is_pilot))
    return options


def _conditions(lost_sword: LostSword) -> list[FieldOption]:
    return [
        FieldOption(str(damage), condition.name, is_chosen=damage == lost_sword.damage)
        for damage, condition in enumerate(lost_sword.rules.conditions)
    ]
