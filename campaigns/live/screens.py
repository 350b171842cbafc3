"""How screens plug in to the engine."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

from django.utils.functional import cached_property
from django.utils.safestring import SafeString

from campaigns.live.regions import BaseRegion, PageT
from campaigns.live.snapshots import BaseSnapshot
from campaigns.live.watches import ChangedFields
from campaigns.models import Event, Seat, Table

SnapshotT = TypeVar("SnapshotT", bound=BaseSnapshot)


def _is_seated(viewer: Seat | None) -> bool:
    return viewer is not None


@dataclass(frozen=True, eq=False)
class Screen(Generic[PageT]):
    name: str
    template: str
    regions: tuple[BaseRegion[PageT], ...]
    admits: Callable[[Seat | None], bool] = _is_seated
    # For a screen with a log: draws the entries of the new events, and the older entries that they changed.
    stale_entries: Callable[[PageT, list[Event], ChangedFields], list[SafeString]] | None = None

    @cached_property
    def by_name(self) -> dict[str, BaseRegion[PageT]]:
        return {region.name: region for region in self.regions}


class LivePage(Protocol):
    """One viewer's screen. A viewer of None is a spectator."""

    @property
    def snapshot(self) -> BaseSnapshot: ...

    @property
    def screen(self) -> Screen[Any]: ...

    @property
    def viewer(self) -> Seat | None: ...

    @property
    def viewers_row_ids(self) -> list[str]:
        """The rows that a region's `mine` watches."""

    def is_spared_by(self, events: list[Event]) -> bool:
        """Whether they change custom content, but none that the sheets on this page use."""


@dataclass(frozen=True)
class Catalogue(Generic[SnapshotT]):
    """Everything that the engine is told about the app."""

    screens: Mapping[str, Screen[Any]]
    new_snapshot: Callable[[Table], SnapshotT]
    # Takes the viewer, and the id in the page's URL.
    new_page: Callable[[SnapshotT, Screen[Any], Seat | None, str], LivePage]
