"""The gamechanger's own screen, its lock beside every other, and the book that a closed campaign becomes."""

from apocalypse.endings.presenters.aftermath import Aftermath, present_aftermath
from apocalypse.endings.presenters.book import Book, present_book
from apocalypse.screens.contexts import SeatContext, TableContext
from apocalypse.screens.page import Page
from apocalypse.screens.regions import ANY, EXISTS, Fetched, Region, Watches
from campaigns.gamechangers.presenters.ballots import Ballots, present_ballots
from campaigns.gamechangers.presenters.groundwork import (
    Capsules,
    GroundworkPanel,
    present_groundwork,
    present_later_capsules,
)
from campaigns.gamechangers.presenters.lock import LockPanel, present_lock_panel
from campaigns.models import PREP

# What an `UnlockStatus` is read from, apart from its votes and comments.
UNLOCK_STATUS: Watches = {
    "gamechanger": {ANY},
    "customgamechanger": {ANY},
    "unlockkey": {ANY},
    "participant": {ANY},
    "seat": {ANY},
}
# Borrowed gamechangers can be turned on or off under an open page.
SWITCHES: Watches = {"table": {"switches"}}


def _lock(context: TableContext) -> LockPanel:
    return present_lock_panel(context.snapshot.unlock_status)


def _loan_note(context: TableContext) -> str:
    return context.rules.loan.note if context.rules.loan else ""


def _ballots(context: SeatContext) -> Ballots | None:
    if not context.rules.gamechangers:
        return None
    return present_ballots(context.snapshot.unlock_status, context.viewer)


def _groundwork(context: SeatContext) -> GroundworkPanel | None:
    if not context.rules.gamechangers:
        return None
    return present_groundwork(context.snapshot.unlock_status.gamechanger, context.viewer)


def _later_capsules(context: SeatContext) -> Capsules | None:
    return present_later_capsules(context.snapshot.unlock_status.gamechanger, context.viewer)


def _aftermath(context: SeatContext) -> Aftermath | None:
    if not context.rules.gamechangers:
        return None
    cast = [character for character in context.snapshot.characters.values() if not character.step]
    return present_aftermath(context.snapshot.unlock_status, cast, context.viewer)


def _book(context: SeatContext) -> Book:
    snapshot = context.snapshot
    return present_book(
        context.viewer,
        snapshot.table,
        snapshot.seats.values(),
        snapshot.characters.values(),
        # Until it closes, they would change with every roll.
        with_records=snapshot.table.closed,
    )


def _may_borrow(page: Page) -> bool:
    return page.snapshot.table.rules.borrowing_switch is not None


def _may_have_gamechangers(page: Page) -> bool:
    return bool(page.snapshot.table.rules.gamechangers) or _may_borrow(page)


def _is_the_mcs(page: Page) -> bool:
    return page.is_mc


LOCK = Region(
    "lock",
    "gamechangers/lock.jinja",
    TableContext,
    _lock,
    anywhere={**UNLOCK_STATUS, **SWITCHES, "vote": {ANY}},
    shown=_may_have_gamechangers,
)

REGIONS = (
    Region("loan", "gamechangers/loan.jinja", TableContext, _loan_note, anywhere=SWITCHES, shown=_may_borrow),
    Region(
        "choosing",
        "gamechangers/ballots.jinja",
        SeatContext,
        _ballots,
        anywhere={**UNLOCK_STATUS, **SWITCHES, "vote": {ANY}, "ballotcomment": {ANY}},
        fetched=Fetched.ALWAYS,
    ),
    Region(
        "groundwork",
        "gamechangers/groundwork.jinja",
        SeatContext,
        _groundwork,
        anywhere={
            **SWITCHES,
            "gamechanger": {ANY},
            "customgamechanger": {ANY},
            "groundwork": {ANY},
            "groundworkstep": {ANY},
            "zone": {ANY},
            "threat": {ANY},
        },
        shown=_is_the_mcs,
    ),
    Region(
        "capsules",
        "gamechangers/later_capsules.jinja",
        SeatContext,
        _later_capsules,
        anywhere={"gamechanger": {ANY}, "threat": {ANY}},
        shown=_is_the_mcs,
    ),
    Region(
        "aftermath",
        "endings/aftermath.jinja",
        SeatContext,
        _aftermath,
        anywhere={
            **UNLOCK_STATUS,
            **SWITCHES,
            "threat": {ANY},
            "groundwork": {"world", "maelstrom", "zone_id"},
            "character": {EXISTS, "name", "epilogue", "seat_id", "fate", "step", "playbook_key"},
        },
    ),
)

BOOK = Region(
    "book",
    "endings/book_region.jinja",
    SeatContext,
    _book,
    anywhere={
        "table": {ANY},
        "seat": {ANY},
        "character": {ANY},
        "lostsword": {ANY},
        "session": {ANY},
        # Words that were typed before it closed can still arrive.
        "pick": {"answer"},
        "trapping": {"name"},
        **{model.__name__.lower(): {"name", "description"} for model in PREP.values()},
        "gamechanger": {ANY},
        "customgamechanger": {ANY},
    },
)
