"""The page of one NPC or place. Its subject is their id."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.urls import reverse
from django.utils.safestring import SafeString

from apocalypse.screens.contexts import SeatContext
from apocalypse.screens.page import Page
from apocalypse.screens.presenters.moments import Moments, present_moments
from apocalypse.screens.regions import ANY, EXISTS, Fetched, Region
from apocalypse.screens.ties import TIES_AND_ENDS, network_of
from campaigns.events.kinds import kinds_except
from campaigns.gamechangers.events import Voted
from campaigns.live.watches import LOG_ENTRY, ChangedFields
from campaigns.maps.events import MapChanged
from campaigns.mentions.queries import NAME_CHANGES
from campaigns.models import Place, Threat
from campaigns.saving.events import TextEdited
from campaigns.world.pages.presenters import WorldPage, present_world_page
from campaigns.world.pages.queries import find_page
from sheets.drafts.events import DraftChanged
from sheets.npc_links.presenters import SheetLink, present_sheet_links
from sheets.ties.events import WebArranged
from sheets.ties.presenters.lists import present_ties_of


@dataclass(frozen=True)
class WorldPageScreen:
    world_url: str
    # None once it has been hidden or deleted, which look the same.
    shown: WorldPage | None
    sheets: list[SheetLink]
    # The regions that it holds.
    sections: list[SafeString]


class SubjectRegion(Region[SeatContext]):
    """Its `own` watches the page's subject, so that typing in one NPC's notes leaves the others' pages alone."""

    def stale_row_ids(self, page: Page, changed: ChangedFields, viewers_row_ids: Iterable[str]) -> list[str]:
        return [""] if self.is_stale(changed, page.subject, viewers_row_ids) else []


def subject_of(page: Page) -> Threat | Place | None:
    """Only while the viewer knows of it."""
    viewer = page.viewer
    if viewer is None:
        return None
    return page.snapshot.shared((subject_of, viewer.id, page.subject), lambda: find_page(viewer, page.subject))


def has_subject(page: Page) -> bool:
    return subject_of(page) is not None


def _screen(context: SeatContext) -> WorldPageScreen:
    world_url = reverse("world", args=[context.table.id])
    row = subject_of(context.page)
    if row is None:
        return WorldPageScreen(world_url, shown=None, sheets=[], sections=[])
    return WorldPageScreen(
        world_url,
        shown=present_world_page(row, context.viewer),
        sheets=present_sheet_links(row) if isinstance(row, Threat) else [],
        sections=[context.page.draw_region(region.name) for region in SECTIONS],
    )


def _moments(context: SeatContext) -> Moments:
    row = subject_of(context.page)
    assert row is not None
    return present_moments(row, context.viewer)


# The commonest of the events that can't be a moment, or change one but by its card.
NEVER_MOMENTS = (TextEdited, DraftChanged, MapChanged, WebArranged, Voted)
MOMENTS = Region(
    "moments",
    "world/page/moments.jinja",
    SeatContext,
    _moments,
    anywhere={LOG_ENTRY: kinds_except(*NEVER_MOMENTS), **NAME_CHANGES, "pick": {ANY}, "roll": {ANY}},
    fetched=Fetched.ALWAYS,
    shown=has_subject,
)
TIES = Region(
    "ties",
    "ties/on_page.jinja",
    SeatContext,
    lambda context: present_ties_of(network_of(context), context.page.subject),
    anywhere=TIES_AND_ENDS,
    fetched=Fetched.ALWAYS,
    shown=has_subject,
)
IN_A_MENU = {EXISTS, "name", "revealed", "description"}
SECTIONS = (TIES, MOMENTS)
WORLD_PAGE = SubjectRegion(
    "world-page",
    "world/page/page.jinja",
    SeatContext,
    _screen,
    own={"threat": {ANY}, "place": {ANY}},
    # Its menus list every place and front.
    fetched=Fetched.ALWAYS,
    anywhere={
        "threat": {*IN_A_MENU, "type", "place_id", "gone", "picture", "rank", "shared_rank"},
        "place": {*IN_A_MENU, "zone_id"},
        "zone": IN_A_MENU,
        "front": {EXISTS, "name"},
        "clock": {EXISTS, "name", "revealed", "filled", "lines", "threat_id"},
        "seat": {"name"},
        "npclink": {ANY},
        "character": {EXISTS, "name", "playbook_key", "outsiders", "npc_id"},
        "trapping": {"name", "blanks", "picks", "character_id"},
    },
)

REGIONS = (WORLD_PAGE, *SECTIONS)
