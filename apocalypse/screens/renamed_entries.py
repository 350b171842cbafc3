"""The entries with an @name that now reads differently. There can be a hundred, so a page fetches those that it has."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field

from django.utils.safestring import SafeString

from apocalypse.screens.page import Page
from campaigns.live.regions import BaseRegion, Fetched
from campaigns.live.watches import ChangedFields, Watches
from campaigns.mentions.queries import NAME_CHANGES, entries_naming, renamed_ids
from campaigns.models import Naming


@dataclass(frozen=True, eq=False, kw_only=True)
class RenamedEntries(BaseRegion[Page]):
    """Its name is the start of those entries' ids."""

    # Takes the ids of events, and leaves out any that the viewer may not see.
    draw_entries: Callable[[Page, set[str]], list[SafeString]]
    template: str = ""
    anywhere: Watches = field(default_factory=lambda: NAME_CHANGES)
    fetched: Fetched = Fetched.ALWAYS

    def row_ids(self, page: Page) -> list[str]:
        """None, since a page that is drawn whole gets its entries with its log."""
        return []

    def draw(self, page: Page, row_id: str = "") -> SafeString:
        return SafeString("".join(self.draw_entries(page, {row_id})))

    def stale_row_ids(self, page: Page, changed: ChangedFields, viewers_row_ids: Iterable[str]) -> list[str]:
        row_ids = renamed_ids(changed)
        # Unless they are named in private, every viewer gets the same answer.
        is_private = page.snapshot.shared((_is_named_in_private, *row_ids), lambda: _is_named_in_private(row_ids))
        viewer = page.viewer if is_private else None
        return page.snapshot.shared((entries_naming, viewer, *row_ids), lambda: sorted(entries_naming(viewer, row_ids)))

    def draw_named(self, page: Page, element_ids: Collection[str]) -> list[SafeString]:
        prefix = f"{self.name}-"
        event_ids = [each.removeprefix(prefix) for each in element_ids if each.startswith(prefix)]
        return self.draw_entries(page, set(event_ids)) if event_ids else []


def _is_named_in_private(row_ids: list[str]) -> bool:
    return Naming.objects.filter(row_id__in=row_ids, event__is_private=True).exists()
