"""A screen is made of regions. One template draws each, on first load and on every push."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping
from dataclasses import KW_ONLY, dataclass, field
from enum import Enum, auto
from typing import Generic, TypeVar

from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

from campaigns.live.watches import ChangedFields, Watches, check_watches

PageT = TypeVar("PageT")


class Fetched(Enum):
    """When a push only names a stale region, and leaves the page to fetch it."""

    NEVER = auto()
    # For one that is quick to draw and usually small, but can be far larger.
    WHEN_LARGE = auto()
    # For one that is costly to draw, so that no action waits for it.
    ALWAYS = auto()


@dataclass(frozen=True, eq=False)
class BaseRegion(ABC, Generic[PageT]):
    """What the engine needs of a region. A page may have several copies of one, each about a different row."""

    name: str
    template: str
    _: KW_ONLY
    # Changes to parts of the row that it is about, to parts of the viewer's own rows, and to anything at the table.
    own: Watches = field(default_factory=dict)
    mine: Watches = field(default_factory=dict)
    anywhere: Watches = field(default_factory=dict)
    fetched: Fetched = Fetched.NEVER

    def __post_init__(self) -> None:
        for watches in (self.own, self.mine, self.anywhere):
            check_watches(self.name, watches)

    @abstractmethod
    def row_ids(self, page: PageT) -> list[str]:
        """For each copy on the page, the id of the row that it is about. It is "" for a region about the table."""

    @abstractmethod
    def draw(self, page: PageT, row_id: str = "") -> SafeString: ...

    def draw_named(self, page: PageT, element_ids: Collection[str]) -> list[SafeString]:
        """Those of its copies that a page has asked for."""
        return [self.draw(page, row_id) for row_id in self.row_ids(page) if self.element_id(row_id) in element_ids]

    def element_id(self, row_id: str) -> str:
        return f"{self.name}-{row_id}" if row_id else self.name

    def may_be_stale(self, changed: ChangedFields) -> bool:
        """For one row or viewer or another."""
        return any(changed.match_anywhere(watches) for watches in (self.anywhere, self.own, self.mine))

    def stale_row_ids(self, page: PageT, changed: ChangedFields, viewers_row_ids: Iterable[str]) -> list[str]:
        return [row_id for row_id in self.row_ids(page) if self.is_stale(changed, row_id, viewers_row_ids)]

    def is_stale(self, changed: ChangedFields, row_id: str, viewers_row_ids: Iterable[str]) -> bool:
        if changed.match_anywhere(self.anywhere) or changed.match_within(row_id, self.own):
            return True
        return any(changed.match_within(viewers_row_id, self.mine) for viewers_row_id in viewers_row_ids)


def draw(template: str, context: Mapping[str, object]) -> SafeString:
    # Text around the root element would be morphed in beside it, again on every push.
    return mark_safe(render_to_string(template, context).strip())
