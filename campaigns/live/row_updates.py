"""Which rows of a list to send a page, where each goes, and which to take out."""

from collections.abc import Mapping
from typing import Any, NotRequired, TypedDict

from campaigns.live.lists import RowChanges, RowList
from campaigns.live.screens import LivePage
from campaigns.live.watches import EXISTS
from campaigns.models import Table

# Past either, the page is told which rows are stale, and fetches those that it needs.
MOST_ROWS_DRAWN = 5
MOST_CHARACTERS = 8000


class RowUpdate(TypedDict):
    """It names elements by their ids. With nothing but `id`, it says that the row is stale."""

    id: str
    html: NotRequired[str]
    # Only if it may be new or have moved: its list, and the row that it follows there, or "" at the top.
    within: NotRequired[str]
    after: NotRequired[str]
    is_gone: NotRequired[bool]


def row_updates(rows: RowList[Any], page: LivePage, changes: RowChanges) -> list[RowUpdate] | None:
    """In the order to apply them. None if the list must be drawn whole."""
    placed = changes.ids(rows.model, {EXISTS, rows.listed_while, *rows.placed_by})
    stale = placed | rows.changed_ids(changes) | set(rows.also_stale(rows.context(page, ""), changes))
    if len(stale) <= MOST_ROWS_DRAWN and not placed:
        drawn = rows.draw_rows(page, stale)
        if _is_too_large(rows, drawn):
            return [RowUpdate(id=rows.row_element_id(row_id)) for row_id in drawn]
        return [RowUpdate(id=rows.row_element_id(row_id), html=html) for row_id, html in drawn.items()]

    outline = rows.outline_for(page)
    # A later change could have put a row after one that the page has yet to hear of.
    if placed and _has_later_revision(page.snapshot.table):
        return None
    removals = _removals(rows, placed - outline.keys(), changes)
    if removals is None:
        return None

    # Secret rows mustn't count.
    stale &= outline.keys()
    draws_them = rows.drawn_at_first is None or len(stale) <= MOST_ROWS_DRAWN
    drawn = rows.draw_rows(page, stale) if draws_them else {}
    if _is_too_large(rows, drawn):
        drawn = {}
    return _in_their_places(rows, page, stale, placed, drawn) + removals


def _is_too_large(rows: RowList[Any], drawn: Mapping[str, str]) -> bool:
    return rows.drawn_at_first is not None and sum(map(len, drawn.values())) > MOST_CHARACTERS


def _in_their_places(
    rows: RowList[Any], page: LivePage, stale: set[str], placed: set[str], drawn: Mapping[str, str]
) -> list[RowUpdate]:
    """From the top down, so that the row that each follows is already where it belongs."""
    outline = rows.outline_for(page)
    updates = []
    for group, ids in rows.groups_for(page).items():
        for index, row_id in enumerate(ids):
            if row_id not in stale:
                continue
            update = RowUpdate(id=rows.row_element_id(row_id))
            if row_id in drawn:
                update["html"] = drawn[row_id]
            elif row_id in placed:
                update["html"] = rows.draw_stand_in(row_id, outline[row_id], rows.empty_inner(row_id))
            if row_id in placed:
                update["within"] = rows.element_id(group)
                update["after"] = rows.row_element_id(ids[index - 1]) if index else ""
            updates.append(update)
    return updates


def _has_later_revision(table: Table) -> bool:
    return Table.objects.filter(id=table.id, revision__gt=table.revision).exists()


def _removals(rows: RowList[Any], unlisted_ids: set[str], changes: RowChanges) -> list[RowUpdate] | None:
    """Only of rows that were on the page, since the id of any other may be a secret."""
    removals = []
    for row_id in sorted(unlisted_ids):
        was_listed = _was_listed(rows, row_id, changes)
        if not rows.listed_while or was_listed[0]:
            removals.append(RowUpdate(id=rows.row_element_id(row_id), is_gone=True))
        elif any(was_listed):
            # It came and went. A page that was being drawn just then may have it, and any other mustn't be told of it.
            return None
    return removals


def _was_listed(rows: RowList[Any], row_id: str, changes: RowChanges) -> list[bool]:
    """Before each change that could have put it on the list or taken it off, and then now."""
    was_listed = []
    for diff in changes.history_of(row_id):
        before = diff["before"]
        if not before:
            was_listed.append(False)
        elif rows.listed_while in before:
            was_listed.append(bool(before[rows.listed_while]))
    return [*was_listed, False]
