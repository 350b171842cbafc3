"""The menus of Deal harm that fill in other fields when something is chosen."""

import json
from dataclasses import dataclass

from apocalypse.fights.forms import harm_types_in
from apocalypse.fights.harm_form.filling import Fill, Weapons
from apocalypse.fights.harm_form.sides import SideForm
from moves.rules.harm import SIZES
from moves.rules.indexes import once_for_each_edition
from moves.rules.schema import Edition
from sheets.harm.harm_moves import USUAL_STRENGTH

NO_WEAPON: Fill = {
    "weapon": "",
    "weapon_id": "",
    "attacker": "",
    "ap": False,
    "harm_type": "harm",
    "body": "",
    "impact": "",
    "shuts_down": False,
}


@dataclass(frozen=True)
class WeaponMenu:
    label: str
    name: str
    current: str
    label_for_none: str
    fill_for_none: str
    groups: Weapons


@dataclass(frozen=True)
class FillingOption:
    value: str
    label: str
    # JSON. A size fills the other side, since one side's attacker is the other's target.
    fill: str
    is_gang: bool = False
    is_chosen: bool = False


def weapon_menus(form: SideForm, in_play: Weapons, in_book: Weapons) -> list[WeaponMenu]:
    """None for a card's own blow, whose weapon is chosen on the card."""
    card_has_weapon = bool(form.card and form.card.weapon)
    if card_has_weapon and not form.is_return:
        return []
    numbers: Fill = {"amount": "", "size": ""} if form.is_return else {"size": 0}
    fill_for_none = json.dumps(NO_WEAPON | numbers)
    return [
        WeaponMenu(
            label="Weapon in play",
            name=form.add_prefix("in_play"),
            current=form["weapon"].value() or "",
            label_for_none="Their own" if card_has_weapon else "None",
            fill_for_none=fill_for_none,
            groups=in_play,
        ),
        WeaponMenu(
            label="Or from the book",
            name=form.add_prefix("in_book"),
            current="",
            label_for_none="None",
            fill_for_none=fill_for_none,
            groups=in_book,
        ),
    ]


@once_for_each_edition
def _types_added_to_a_roll(rules: Edition) -> frozenset[str | None]:
    return frozenset(move.follows for move in rules.moves.values() if move.stat == "harm") - {"harm"}


def harm_types(form: SideForm) -> list[FillingOption]:
    """A type whose amount is added to a roll starts at the usual one."""
    rules = form.fighters.table.rules
    rolled = _types_added_to_a_roll(rules)
    usual = json.dumps({"amount": USUAL_STRENGTH})
    return [
        FillingOption(value, label, usual if value in rolled else "", is_chosen=value == form["harm_type"].value())
        for value, label in harm_types_in(rules)
    ]


def attacker_sizes(form: SideForm) -> list[FillingOption]:
    sizes = _sizes(form["size"].value(), fills="target_size")
    if form.is_return:
        return [FillingOption("", "Their own", json.dumps({"target_size": ""})), *sizes]
    return sizes


def target_sizes(form: SideForm) -> list[FillingOption]:
    # The first blow's attacker has no "Their own" to be set to.
    fill = "" if form.is_return else json.dumps({"size": ""})
    return [FillingOption("", "Their own", fill), *_sizes(form["target_size"].value(), fills="size")]


def _sizes(chosen: str | None, fills: str) -> list[FillingOption]:
    return [
        FillingOption(str(size), label, json.dumps({fills: size}), is_gang=size > 0, is_chosen=str(size) == chosen)
        for size, label in enumerate(SIZES)
    ]
