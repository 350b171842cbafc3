"""The dialog in which the MC deals harm."""

from dataclasses import dataclass

from apocalypse.fights.harm_form import filling
from apocalypse.fights.harm_form.exchange import Exchange, reading_of
from apocalypse.fights.harm_form.menus import Menu, menu
from apocalypse.fights.harm_form.sides import BODIES, SideForm
from apocalypse.fights.harm_form.working import Tick
from apocalypse.fights.impacts import ImpactFields, present_impact
from apocalypse.fights.presenters.deal_menus import (
    FillingOption,
    WeaponMenu,
    attacker_sizes,
    harm_types,
    target_sizes,
    weapon_menus,
)
from apocalypse.fights.presenters.deal_working import DealWorking, present_deal_working
from apocalypse.fights.presenters.options import options_of
from moves.rules.words import possessive
from sheets.bounds import MOST_HARM
from sheets.rolls.presenters.fields import FieldOption


@dataclass(frozen=True)
class LostSwordFields:
    bodies: list[FieldOption]
    shuts_down: Tick


@dataclass(frozen=True)
class SceneryFields:
    armor: str
    massive: str


@dataclass(frozen=True)
class SeldomFields:
    """Those that are folded away."""

    attackers: list[FieldOption]
    harm_types: list[FillingOption]
    # Only at a table that has Lost Swords.
    lost_swords: LostSwordFields | None
    scenery: SceneryFields | None
    less_label: str
    less: str
    least_less: int


@dataclass(frozen=True)
class DealSide:
    prefix: str
    other_prefix: str
    heading: str
    weapon_in_heading: str
    is_already_dealt: bool
    # Offered only if there is another side to deal.
    leave_out: Tick | None
    targets: Menu
    weapon_menus: list[WeaponMenu]
    weapon: str
    weapon_id: str
    amount_label: str
    amount: str
    ap: Tick
    impact: ImpactFields | None
    attacker_sizes: list[FillingOption]
    target_sizes: list[FillingOption]
    seldom: SeldomFields


@dataclass(frozen=True)
class DealDialog:
    table_id: str
    card_id: str
    seen: str
    is_wide: bool
    sides: list[DealSide]
    working: DealWorking


def present_deal(exchange: Exchange) -> DealDialog:
    fighters, card = exchange.fighters, exchange.card
    in_play = filling.weapons_in_play(fighters)
    in_book = filling.weapons_in_the_book(fighters)
    has_two_sides = len(exchange.forms) > 1
    return DealDialog(
        table_id=fighters.table.id,
        card_id=card.id if card else "",
        seen=reading_of(fighters, card).urlencode() if card else "",
        is_wide=has_two_sides,
        sides=[
            _side(form, weapon_menus(form, in_play, in_book), has_two_sides=has_two_sides) for form in exchange.forms
        ],
        working=present_deal_working(exchange),
    )


def _side(form: SideForm, weapons: list[WeaponMenu], *, has_two_sides: bool) -> DealSide:
    card = form.card
    roller = card.character if card and card.weapon else None
    weapon = form["weapon"].value() or ""
    is_the_cards_weapon = bool(card and card.weapon) and not form.is_return
    is_already_dealt = _is_already_dealt(form)
    return DealSide(
        prefix=form.side,
        other_prefix="out" if form.is_return else "back",
        heading=_heading(form),
        weapon_in_heading=weapon if is_the_cards_weapon else "",
        is_already_dealt=is_already_dealt,
        leave_out=_tick(form, "left_out", "Leave it out this time") if is_already_dealt and has_two_sides else None,
        targets=menu(form.fighters, form["targets"].value(), roller, in_return=form.is_return),
        weapon_menus=weapons,
        weapon=weapon,
        weapon_id=form["weapon_id"].value() or "",
        amount_label="Harm, if not their own" if form.is_return else "Harm",
        amount=form["amount"].value() or "",
        ap=_tick(form, "ap", "Armor-piercing"),
        impact=present_impact(form, form.fighters.table.rules),
        attacker_sizes=attacker_sizes(form),
        target_sizes=target_sizes(form),
        seldom=_seldom_fields(form),
    )


def _heading(form: SideForm) -> str:
    if form.card is None:
        return ""
    return "In return" if form.is_return else f"{possessive(form.card.event.who)} blow"


def _is_already_dealt(form: SideForm) -> bool:
    if form.card is None:
        return False
    return form.card.harm_returned if form.is_return else form.card.harm_dealt


def _tick(form: SideForm, name: str, label: str) -> Tick:
    return Tick(name, "on", label, on=bool(form[name].value()))


def _seldom_fields(form: SideForm) -> SeldomFields:
    nobody = FieldOption("", "Each enemy checked" if form.is_return else "Nobody in particular")
    return SeldomFields(
        attackers=[nobody, *options_of(form.attackers, form["attacker"].value())],
        harm_types=harm_types(form),
        lost_swords=_lost_sword_fields(form) if form.fighters.lost_swords else None,
        scenery=_scenery_fields(form) if form.fighters.scenery else None,
        less_label="Less for the roller, from picks" if form.is_return else "Less, from picks",
        less=form["less"].value() or "0",
        least_less=-MOST_HARM if form.is_return else 0,
    )


def _lost_sword_fields(form: SideForm) -> LostSwordFields:
    return LostSwordFields(
        bodies=options_of(BODIES, form["body"].value()),
        shuts_down=_tick(form, "shuts_down", "An EMP"),
    )


def _scenery_fields(form: SideForm) -> SceneryFields:
    return SceneryFields(armor=form["scenery_armor"].value() or "0", massive=form["scenery_massive"].value() or "2")
