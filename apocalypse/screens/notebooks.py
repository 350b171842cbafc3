"""The table's notebook, and a seat's own. Each can be long, so writing in one never sends the other."""

from collections.abc import Iterable
from dataclasses import dataclass

from apocalypse.screens.page import Page
from apocalypse.screens.regions import ContextT, Region
from campaigns.live.watches import ChangedFields
from campaigns.models import Note


@dataclass(frozen=True, eq=False, kw_only=True)
class NotebookRegion(Region[ContextT]):
    is_shared: bool = False

    def stale_row_ids(self, page: Page, changed: ChangedFields, viewers_row_ids: Iterable[str]) -> list[str]:
        ids = tuple(row_id for row_id, models in changed.rows.items() if "note" in models)
        owner_ids = page.snapshot.shared((_owners_of, ids), lambda: _owners_of(ids))
        owner_id = None if self.is_shared or page.viewer is None else page.viewer.id
        return self.row_ids(page) if owner_id in owner_ids else []


def _owners_of(note_ids: Iterable[str]) -> set[str | None]:
    return set(Note.objects.filter(id__in=note_ids).values_list("seat_id", flat=True))
