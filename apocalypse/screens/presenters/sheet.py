"""The parts of the sheet that hold other regions."""

from dataclasses import dataclass

from django.utils.safestring import SafeString

from apocalypse.screens.contexts import CharacterSeatContext, SeatContext
from apocalypse.screens.stat_tiles import STAT_TILES
from sheets.characters.presenters.players import FateNotice, present_fate
from sheets.characters.queries import may_edit
from sheets.improvements.presenters.improve_tab import ImproveTab, present_improve
from sheets.models import Character

SECTIONS = ("identity", "ratings", "harm", "experience", "moves", "gear", "hx", "ties", "improve", "notes", "private")


@dataclass(frozen=True)
class OpenSheet:
    character: Character
    may_claim: bool
    fate: FateNotice | None
    # The regions inside it, already drawn.
    sections: dict[str, SafeString]
    stats: list[SafeString]


@dataclass(frozen=True)
class SheetPane:
    """It shows one of the welcome, creation and the sheet. The other two are empty."""

    switcher: SafeString
    welcome: SafeString
    creation: SafeString
    sheet: OpenSheet | None


@dataclass(frozen=True)
class ImproveRegion:
    tab: ImproveTab
    owed: SafeString


def present_sheet_pane(context: SeatContext) -> SheetPane:
    page = context.page
    return SheetPane(
        switcher=page.draw_region("switcher"),
        welcome=page.draw_region("welcome"),
        creation=page.draw_region("creation", page.focus),
        sheet=_present_sheet(context, page.focus) if page.focus and not page.is_creating else None,
    )


def _present_sheet(context: SeatContext, character: Character) -> OpenSheet:
    page = context.page
    return OpenSheet(
        character=character,
        may_claim=character.seat_id not in context.snapshot.seats and not context.is_mc,
        fate=present_fate(character, edits=may_edit(context.viewer, character)),
        sections={name: page.draw_region(name, character) for name in SECTIONS},
        stats=[STAT_TILES.draw(page, row_id) for row_id in STAT_TILES.row_ids(page)],
    )


def present_improve_region(context: CharacterSeatContext) -> ImproveRegion:
    character = context.character

    def why_no_key() -> str:
        return context.snapshot.unlock_status.why_no_key(character.seat_id)

    return ImproveRegion(
        tab=present_improve(character, why_no_key, edits=context.edits, is_mc=context.is_mc),
        owed=context.page.draw_region("owed", character),
    )
