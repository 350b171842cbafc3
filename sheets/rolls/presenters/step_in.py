"""The dialog for helping or interfering with someone's card."""

from dataclasses import dataclass

from django.urls import reverse

from moves.rules.schema import Move
from moves.rules.words import number, possessive, signed
from sheets.models import Character, Roll
from sheets.rolls.presenters.fields import FieldOption, way_options
from sheets.rolls.presenters.moves import SheetMove


@dataclass(frozen=True)
class StepInDialog:
    move: Move
    situation: str
    url: str
    characters: list[FieldOption]
    ways: list[FieldOption]
    submit_label: str


def present_step_in(roll: Roll, move: Move, characters: list[Character]) -> StepInDialog:
    situation = f"{possessive(roll.event.who)} {roll.move.name}"
    if roll.dice:
        situation += f" stands at {number(roll.total)}"

    ways = []
    submit_label = "Roll"
    if len(characters) == 1:
        sheet_move = SheetMove(move, characters[0].sheet)
        ways = way_options(sheet_move)
        if len(sheet_move.ways) == 1:
            submit_label = f"Roll {_hx_with_roller(characters[0], roll)}"

    return StepInDialog(
        move=move,
        situation=situation,
        url=reverse("step-in", args=[roll.table_id, roll.id, move.key]),
        characters=[FieldOption(each.id, f"{each.title} ({_hx_with_roller(each, roll)})") for each in characters],
        ways=ways,
        submit_label=submit_label,
    )


def _hx_with_roller(character: Character, roll: Roll) -> str:
    return f"Hx {signed(character.hx_with(roll.character_id or ''))}"
