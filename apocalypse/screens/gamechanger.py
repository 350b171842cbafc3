"""The gamechanger's own screen, its lock beside every other, and the book that a closed campaign becomes."""

from apocalypse.endings.presenters.aftermath import Aftermath, present_aftermath
from apocalypse.endings.presenters.book import Book, present_book
from apocalypse.screens.contexts import SeatContext, TableContext
from apocalypse.screens.page import Page
from apocalypse.screens.regions import ANY, EXISTS, Region, Watches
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


def _lock(context: TableContext) -> LockPanel:
    return present_lock_panel(context.snapshot.unlock_status)


def _ballots(context: SeatContext) -> Ballots | None:
    return present_ballots(context.snapshot.unlock_status, context.viewer)


def _groundwork(context: SeatContext) -> GroundworkPanel | None:
    return present_groundwork(context.snapshot.unlock_status.gamechanger, context.viewer)


def _later_capsules(context: SeatContext) -> Capsules | None:
    return present_later_capsules(context.snapshot.unlock_status.gamechanger, context.viewer)


def _aftermath(context: SeatContext) -> Aftermath:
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


def _has_gamechangers(page: Page) -> bool:
    """A seat's page loads afresh when they are turned on or off. The shared screen doesn't, so it keeps the panel."""
    rules = page.snapshot.table.rules
    return bool(rules.gamechangers or (page.viewer is None and rules.borrowing_switch))


def _is_the_mcs(page: Page) -> bool:
    return page.is_mc


LOCK = Region(
    "lock",
    "gamechangers/lock.jinja",
    TableContext,
    _lock,
    anywhere={**UNLOCK_STATUS, "vote": {ANY}, "table": {"switches"}},
    shown=_has_gamechangers,
)

REGIONS = (
    Region(
        "choosing",
        "gamechangers/ballots.jinja",
        SeatContext,
        _ballots,
        anywhere={**UNLOCK_STATUS, "vote": {ANY}, "ballotcomment": {ANY}},
    ),
    Region(
        "groundwork",
        "gamechangers/groundwork.jinja",
        SeatContext,
        _groundwork,
        anywhere={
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
