"""How a screen declares a region: its template, its presenter, and the changes that make it stale."""

from collections.abc import Callable, Iterable
from dataclasses import KW_ONLY, dataclass
from enum import Enum, auto
from typing import Generic, TypeVar

from django.utils.safestring import SafeString

from apocalypse.screens.contexts import CharacterContext, TableContext
from apocalypse.screens.page import Page
from campaigns.live.regions import BaseRegion, Fetched, draw
from campaigns.live.watches import ANY, EXISTS, ChangedFields, Watches

__all__ = ["ANY", "EXISTS", "ContextT", "Fetched", "Region", "Scope", "Watches", "draw"]

ContextT = TypeVar("ContextT", bound=TableContext)


class Scope(Enum):
    TABLE = auto()
    FOCUS = auto()  # the character whose sheet is open
    EACH = auto()  # one for each character

    def character_ids(self, page: Page) -> list[str]:
        if self is Scope.TABLE:
            return [""]
        if self is Scope.EACH:
            return list(page.snapshot.characters)
        return [page.focus.id] if page.focus else []


def _on_every_page(page: Page) -> bool:
    return True


@dataclass(frozen=True, eq=False)
class Region(BaseRegion[Page], Generic[ContextT]):
    """Its template gets `region`, the id for its root element, and `content`, which is what `present` returned."""

    context: type[ContextT]
    present: Callable[[ContextT], object]
    _: KW_ONLY
    scope: Scope = Scope.TABLE
    # Whether a page has it at all. One that comes and goes needs a parent that watches the reason.
    shown: Callable[[Page], bool] = _on_every_page
    # Narrows its watches, where what a change means depends on what the page shows.
    only_if: Callable[[Page, ChangedFields], bool] | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if issubclass(self.context, CharacterContext) == (self.scope is Scope.TABLE):
            raise TypeError(f"The {self.name} region's {self.context.__name__} doesn't suit {self.scope}.")

    def row_ids(self, page: Page) -> list[str]:
        return self.scope.character_ids(page) if self.shown(page) else []

    def stale_row_ids(self, page: Page, changed: ChangedFields, viewers_row_ids: Iterable[str]) -> list[str]:
        row_ids = super().stale_row_ids(page, changed, viewers_row_ids)
        return row_ids if row_ids and (self.only_if is None or self.only_if(page, changed)) else []

    def draw(self, page: Page, row_id: str = "") -> SafeString:
        """Presents once for equal contexts, and draws once for equal contents."""
        if not self.shown(page):
            return SafeString()
        element_id = self.element_id(row_id)
        context = self.context.of(page, row_id)
        return page.snapshot.shared((self, context), lambda: self._draw_content(context, element_id))

    def _draw_content(self, context: ContextT, element_id: str) -> SafeString:
        content = self.present(context)
        variables = {"region": element_id, "content": content}
        return context.snapshot.shared_if_equal((self, element_id), content, lambda: draw(self.template, variables))
