"""The buttons at the foot of a card, which depend on who is looking."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.urls import reverse

from campaigns import addresses
from moves.rules.schema import Edition
from sheets.models import Roll
from sheets.rolls.finding import step_in_moves
from sheets.rolls.presenters.bare_roll import offer_url
from sheets.rolls.presenters.roles import CardRole

# The stylesheet hides these on all but the last few cards.
WHILE_RECENT = "card-recent"


@dataclass(frozen=True)
class DialogButton:
    label: str
    url: str
    style: str = ""


def card_buttons(roll: Roll, role: CardRole, rules: Edition) -> list[DialogButton]:
    buttons = bare_roll_buttons(roll, role, style=WHILE_RECENT)
    if not roll.parent_id:
        buttons += step_in_buttons(roll, role, rules, style=WHILE_RECENT)
    buttons += _take_harm_buttons(roll, role)
    if role.is_mc and not roll.declared:
        buttons += _mc_buttons(roll)
    if role.is_roller:
        buttons += line_buttons(roll, role, style=f"{WHILE_RECENT} quiet")
    if role.is_mc or role.is_player:
        buttons.append(DialogButton(_more_label(roll, role), addresses.url("card", roll.table_id, roll.id), "quiet"))
    return buttons


def bare_roll_buttons(roll: Roll, role: CardRole, style: str = "") -> list[DialogButton]:
    if not (roll.is_bare and role.may_amend(roll)):
        return []
    return [DialogButton("Make it a move", offer_url(roll), style)]


def line_buttons(roll: Roll, role: CardRole, style: str = "") -> list[DialogButton]:
    if not role.may_amend(roll):
        return []
    label = "Change the line" if roll.line else "Add a line"
    return [DialogButton(label, addresses.url("ask-line", roll.table_id, roll.id), style)]


def step_in_buttons(roll: Roll, role: CardRole, rules: Edition, style: str = "") -> list[DialogButton]:
    if role.is_roller or not role.is_player or not (roll.stat or roll.declared):
        return []
    moves = step_in_moves(rules)
    if role.is_target and roll.move.fight:
        moves = [move for move in moves if move.steps_in != "help"]
    return [
        DialogButton(move.button, addresses.url("ask-step-in", roll.table_id, roll.id, move.key), style)
        for move in moves
    ]


def _take_harm_buttons(roll: Roll, role: CardRole) -> Iterator[DialogButton]:
    if role.is_target and roll.deals_harm and not roll.harm_dealt:
        url = reverse("ask-harm", args=[roll.table_id, roll.target_id], query={"card": roll.id})
        yield DialogButton("Take this harm", url)
    yield from return_blow_buttons(roll, role, style=WHILE_RECENT)


def return_blow_buttons(roll: Roll, role: CardRole, style: str = "") -> list[DialogButton]:
    if not (role.is_roller and roll.trades_harm):
        return []
    url = reverse("ask-harm", args=[roll.table_id, roll.character_id], query={"answers": roll.id})
    if roll.harm_returned:
        return [DialogButton("Take another blow", url, f"{style} quiet")]
    return [DialogButton("Take the return blow", url, style)]


def _mc_buttons(roll: Roll) -> Iterator[DialogButton]:
    if roll.move.fight and not (roll.move.deals_on == "pick" and roll.holds_its_fire):
        label = "Deal again" if roll.harm_dealt else "Deal harm"
        yield DialogButton(label, reverse("ask-deal-harm", args=[roll.table_id], query={"card": roll.id}))
    if roll.tone == "miss":
        yield DialogButton("Your moves", addresses.url("guide", roll.table_id), WHILE_RECENT)


def _more_label(roll: Roll, role: CardRole) -> str:
    if role.is_mc:
        return "Amend"
    if role.is_roller and roll.move.fight:
        return "Weapon or target"
    if role.is_roller and roll.vehicles:
        return "Change the vehicles" if roll.move.vehicles == "both" else "Change the vehicle"
    if role.is_roller and roll.move.target == "optional":
        return "Change the target" if roll.target_name else "Name a target"
    return "More"
