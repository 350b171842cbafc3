"""The regions that show Lost Swords."""

from apocalypse.screens.contexts import RoleContext, SeatContext, TableContext
from apocalypse.screens.page import Page
from apocalypse.screens.regions import ANY, Region, Watches
from sheets.lost_swords.presenters.lists import Duellist, LostSwordLink, present_duel, present_links
from sheets.lost_swords.presenters.screen import LostSwordScreen, present_lost_sword
from sheets.visibility import lost_swords_for

SWORDS_AND_PILOTS: Watches = {"lostsword": {ANY}, "character": {"name", "playbook_key"}}


def _edition_has_lost_swords(page: Page) -> bool:
    return page.snapshot.table.rules.lost_swords is not None


def _screen(context: SeatContext) -> LostSwordScreen:
    lost_sword = lost_swords_for(context.viewer, context.table).filter(id=context.page.subject).first()
    shown = present_lost_sword(lost_sword, context.viewer, context.snapshot.characters) if lost_sword else None
    return LostSwordScreen(shown, context.table.get_absolute_url())


def _links(context: RoleContext) -> list[LostSwordLink]:
    lost_swords = context.table.lost_swords.all() if context.is_mc else context.snapshot.lost_swords
    return present_links(lost_swords, context.snapshot.characters, is_mc=context.is_mc)


def _duel(context: TableContext) -> list[Duellist]:
    return present_duel(context.snapshot.lost_swords, context.snapshot.characters)


LOST_SWORD = Region(
    "machine",
    "lost_swords/lost_sword.jinja",
    SeatContext,
    _screen,
    anywhere={
        "lostsword": {ANY},
        "character": {ANY},
        "item": {ANY},
        "trapping": {ANY},
        "table": {ANY},
        "pick": {ANY},
        "roll": {"band", "awaiting", "modifiers"},
    },
)
LINKS = Region(
    "lost-sword-links",
    "lost_swords/links.jinja",
    RoleContext,
    _links,
    anywhere=SWORDS_AND_PILOTS,
    shown=_edition_has_lost_swords,
)
DUEL = Region(
    "duel",
    "lost_swords/duel.jinja",
    TableContext,
    _duel,
    anywhere=SWORDS_AND_PILOTS,
    shown=_edition_has_lost_swords,
)
