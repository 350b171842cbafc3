"""The stats on the open sheet. Each is a region of its own, since nearly every roll marks one."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.utils.safestring import SafeString

from apocalypse.screens.contexts import CharacterRoleContext
from apocalypse.screens.page import Page
from apocalypse.screens.regions import draw
from campaigns.live.regions import BaseRegion
from campaigns.live.watches import ChangedFields
from sheets.characters.presenters.stats import present_stat


@dataclass(frozen=True, eq=False)
class StatRegion(BaseRegion[Page]):
    """The table's edition says which stats there are. A copy's id is its stat, a hyphen, and its character's id."""

    def row_ids(self, page: Page) -> list[str]:
        if page.focus is None or page.is_creating:
            return []
        return [f"{stat}-{page.focus.id}" for stat in page.snapshot.table.rules.stats]

    def is_stale(self, changed: ChangedFields, row_id: str, viewers_row_ids: Iterable[str]) -> bool:
        stat, _, character_id = row_id.partition("-")
        fields = {f"stats.{stat}", f"marks.{stat}", "highlights", f"lost_highlights.{stat}"}
        return changed.match_within(character_id, {"character": fields})

    def draw(self, page: Page, row_id: str = "") -> SafeString:
        stat, _, character_id = row_id.partition("-")
        context = CharacterRoleContext.of(page, character_id)
        return page.snapshot.shared((self, stat, context), lambda: self._draw_tile(context, stat, row_id))

    def _draw_tile(self, context: CharacterRoleContext, stat: str, row_id: str) -> SafeString:
        tile = present_stat(context.character, stat, edits=context.edits)
        variables = {"region": f"{self.name}-{row_id}", "content": tile}
        return context.snapshot.shared_if_equal((self, row_id), tile, lambda: draw(self.template, variables))


STAT_TILES = StatRegion(
    "stat", "characters/stat.jinja", own={"character": {"stats", "marks", "highlights", "lost_highlights"}}
)
