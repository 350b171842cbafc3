"""A long list, whose rows are each drawn, put in their place and taken out by themselves."""

from collections.abc import Callable, Collection, Hashable, Iterable, Mapping
from dataclasses import KW_ONLY, dataclass
from itertools import islice
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from django.utils.functional import cached_property
from django.utils.html import escape
from django.utils.safestring import SafeString

from campaigns.events.diffs import Diff
from campaigns.live.regions import BaseRegion, draw
from campaigns.live.watches import ANY, ChangedFields, check_watches

if TYPE_CHECKING:
    from campaigns.live.screens import LivePage

ContextT = TypeVar("ContextT", bound=Hashable)


class Slot(NamedTuple):
    """What is known of a row without reading it."""

    # Stands in for the row until a page loads it.
    label: str
    # The id of the row, in another list, that it is under.
    group: str = ""


# Every row that a viewer may know of, by id, from the top of the page down.
Outline = dict[str, Slot]


@dataclass(frozen=True)
class RowChanges:
    """What a page has missed, for working out which rows are stale."""

    # As far as its viewer may know.
    changed: ChangedFields
    # Secret ones too, oldest first. They tell what a changed row used to be.
    diffs: list[Diff]

    def ids(self, model_name: str, fields: Collection[str]) -> set[str]:
        return {row_id for row_id in self.changed.rows if self.changed.match_row(row_id, model_name, fields)}

    def history_of(self, row_id: str) -> list[Diff]:
        return self._histories[row_id]

    @cached_property
    def _histories(self) -> dict[str, list[Diff]]:
        histories: dict[str, list[Diff]] = {}
        for diff in self.diffs:
            histories.setdefault(diff["id"], []).append(diff)
        return histories


def _nothing(context: object, ids: Collection[str]) -> Mapping[str, object]:
    return {}


def _no_others(context: object, changes: RowChanges) -> Iterable[str]:
    return ()


@dataclass(frozen=True, eq=False)
class RowList(BaseRegion[Any], Generic[ContextT]):
    """A <ul>. Its template draws one <li>, and gets `region` for its id, `content`, and `inner` if it holds a list.

    A row is drawn again whenever it changes. `also_stale` names any others, and `anywhere` must watch their reasons.
    """

    _: KW_ONLY
    # Viewers whose contexts are equal share the work.
    context: Callable[[Any, str], ContextT]
    model: str
    outline: Callable[[ContextT], Outline]
    # Reads the rows with these ids. It must leave out any that the viewer may not know of.
    present: Callable[[ContextT, Collection[str]], Mapping[str, object]] = _nothing
    # A row's element has the id "{prefix}-{its id}".
    prefix: str
    style: str = ""
    # The fields that decide a row's group, and its place there.
    placed_by: Collection[str] = ()
    # For a list that keeps secrets: the field that is true while a row is on it.
    listed_while: str = ""
    also_stale: Callable[[ContextT, RowChanges], Iterable[str]] = _no_others
    # Each row has its own part of this list, after its first element.
    holds: "RowList[Any] | None" = None
    # How many rows a page starts with, if not all. It needs js/unloaded-rows.js to fetch the rest.
    drawn_at_first: int | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        check_watches(self.name, {self.model: {*self.placed_by, self.listed_while or ANY}})

    def row_ids(self, page: "LivePage") -> list[str]:
        """The part that is in no group. The others are drawn by the list that holds them."""
        return [""]

    def may_be_stale(self, changed: ChangedFields) -> bool:
        return self.model in changed.anywhere or super().may_be_stale(changed)

    def changed_ids(self, changes: RowChanges) -> set[str]:
        return changes.ids(self.model, {ANY})

    def draw(self, page: "LivePage", row_id: str = "") -> SafeString:
        """The whole of one group."""
        outline = self.outline_for(page)
        drawn = self._first_rows(page)
        rows = [
            drawn.get(each) or self.draw_stand_in(each, outline[each], self._inner(page, each))
            for each in self.groups_for(page).get(row_id, ())
        ]
        return self._draw_group(row_id, rows)

    def draw_rows(self, page: "LivePage", ids: Collection[str]) -> dict[str, SafeString]:
        """By id. Any list that a row holds is left empty, and the page keeps its own."""
        return self._draw_rows(page, ids, self.empty_inner)

    def draw_stand_in(self, row_id: str, slot: Slot, inner: SafeString) -> SafeString:
        # A template would take twenty times as long, and a page may have thousands.
        label = escape(slot.label)
        opening = f'<li id="{self.row_element_id(row_id)}" class="unloaded" data-unloaded>'
        return SafeString(f"{opening}<header><b>{label}</b></header>{inner}</li>")

    def empty_inner(self, row_id: str) -> SafeString:
        return self.holds._draw_group(row_id, []) if self.holds else SafeString()

    def row_element_id(self, row_id: str) -> str:
        return f"{self.prefix}-{row_id}"

    def outline_for(self, page: "LivePage") -> Outline:
        context = self.context(page, "")
        return page.snapshot.shared((self, Slot, context), lambda: self.outline(context))

    def groups_for(self, page: "LivePage") -> dict[str, list[str]]:
        """The ids of the rows in each."""

        def sort_into_groups() -> dict[str, list[str]]:
            groups: dict[str, list[str]] = {}
            for row_id, slot in self.outline_for(page).items():
                groups.setdefault(slot.group, []).append(row_id)
            return groups

        return page.snapshot.shared((self, "groups", self.context(page, "")), sort_into_groups)

    def _first_rows(self, page: "LivePage") -> dict[str, SafeString]:
        def draw_them() -> dict[str, SafeString]:
            ids = list(islice(self.outline_for(page), self.drawn_at_first))
            return self._draw_rows(page, ids, lambda row_id: self._inner(page, row_id))

        return page.snapshot.shared((self, "first", self.context(page, "")), draw_them)

    def _inner(self, page: "LivePage", row_id: str) -> SafeString:
        return self.holds.draw(page, row_id) if self.holds else SafeString()

    def _draw_rows(
        self, page: "LivePage", ids: Collection[str], inner: Callable[[str], SafeString]
    ) -> dict[str, SafeString]:
        contents = self.present(self.context(page, ""), ids) if ids else {}
        return {
            row_id: draw(
                self.template, {"region": self.row_element_id(row_id), "content": content, "inner": inner(row_id)}
            )
            for row_id, content in contents.items()
        }

    def _draw_group(self, group: str, rows: list[SafeString]) -> SafeString:
        # With nothing between the rows, so that it is :empty once the last has gone.
        opening = f'<ul id="{self.element_id(group)}" class="{self.style}" data-rows="{self.name}">'
        return SafeString(f"{opening}{''.join(rows)}</ul>")


class Order(RowList[ContextT]):
    """A list of empty rows, which gives a page's script a second order to sort another list by. It has no template."""

    def changed_ids(self, changes: RowChanges) -> set[str]:
        return set()

    def draw_stand_in(self, row_id: str, slot: Slot, inner: SafeString) -> SafeString:
        return SafeString(f'<li id="{self.row_element_id(row_id)}"></li>')
