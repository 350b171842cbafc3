"""The dialog that asks which ally an option is for."""

from dataclasses import dataclass

from django.urls import reverse

from moves.rules.schema import Option, effects
from sheets.models import Character, Roll
from sheets.rolls.actions.allies import allies_of
from sheets.rolls.open_cards import card_open_to


@dataclass(frozen=True)
class AllyButton:
    name: str
    detail: str
    # A character's id as "ally", or their card's as "onto".
    value: str = ""
    field: str = "ally"


@dataclass(frozen=True)
class AllyDialog:
    text: str
    pick_url: str
    choice: int
    place: int | None
    buttons: list[AllyButton]


def present_ally_dialog(roll: Roll, option: Option, choice: int, place: int | None) -> AllyDialog:
    aid = next((effect for effect in option.effects if isinstance(effect, effects.Aid)), None)
    buttons = [button for ally in allies_of(roll) for button in _buttons_for(ally, aid)]
    if option.ally != "character":
        buttons.append(AllyButton("An NPC", "The MC allows for it"))
    return AllyDialog(option.text, reverse("pick", args=[roll.table_id, roll.id]), choice, place, buttons)


def _buttons_for(ally: Character, aid: effects.Aid | None) -> list[AllyButton]:
    if aid is None:
        return [AllyButton(ally.title, "", ally.id)]
    buttons = [AllyButton(ally.title, _when_it_counts(aid, ally), ally.id)]
    if card := card_open_to(aid, ally):
        rolled = f"{card.move.name} ({card.total})" if card.dice else card.move.name
        buttons.insert(0, AllyButton(ally.title, f"Now, on {rolled}", card.id, field="onto"))
    return buttons


def _when_it_counts(aid: effects.Aid, ally: Character) -> str:
    if aid.spares:
        return "On the next harm that they take"
    if aid.harm:
        return "On their next attack"
    group = ally.table.rules.move_groups.get(aid.group)
    kind_of_move = f"{group.name.lower()} move" if group else "move"
    return f"On their next {kind_of_move}" if aid.picks else "On their rolls from here on"
