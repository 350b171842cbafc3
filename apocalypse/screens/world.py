"""What the whole table knows: whatever has been revealed, the Hx web, shared notes, and subjects to avoid."""

from apocalypse.screens import cast, galleries
from apocalypse.screens.contexts import RoleContext, SeatContext, TableContext
from apocalypse.screens.frame import WHO_IS_WHO
from apocalypse.screens.notebooks import NotebookRegion
from apocalypse.screens.page import Page
from apocalypse.screens.regions import ANY, Region
from campaigns.live.regions import Fetched
from campaigns.safety.presenters import present_boundaries
from campaigns.seats.access import has_been_mc
from campaigns.world.presenters.notebooks import present_notebook
from sheets.hx.web import present_hx_web


def _is_former_mc(page: Page) -> bool:
    return page.viewer is not None and not page.is_mc and has_been_mc(page.viewer)


HX_WEB = Region(
    "hx-web",
    "hx/web.jinja",
    TableContext,
    lambda context: present_hx_web(context.snapshot.characters.values()),
    anywhere={"character": {*WHO_IS_WHO, "hx", "picture"}},
    fetched=Fetched.WHEN_LARGE,
)
SHARED_NOTES = NotebookRegion(
    "shared-notes",
    "world/shared_notebook.jinja",
    TableContext,
    lambda context: present_notebook(context.table, owner=None),
    anywhere={"note": {ANY}},
    is_shared=True,
)
OWN_NOTES = NotebookRegion(
    "own-notes",
    "world/private_notebook.jinja",
    SeatContext,
    lambda context: present_notebook(context.table, owner=context.viewer),
    anywhere={"note": {ANY}},
    shown=_is_former_mc,
)
BOUNDARIES = Region(
    "boundaries",
    "safety/boundaries.jinja",
    RoleContext,
    lambda context: present_boundaries(context.table, is_mc=context.is_mc),
    anywhere={"boundary": {ANY}},
)

REGIONS = (*cast.IN_THE_WORLD, *galleries.REGIONS, OWN_NOTES, HX_WEB, SHARED_NOTES, BOUNDARIES)
