"""Pieces of a region that are pushed by themselves, so that a change to one row doesn't send a whole list."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from django.utils.safestring import SafeString

from apocalypse.screens.contexts import CharacterRoleContext
from apocalypse.screens.page import Page
from apocalypse.screens.regions import Region, draw
from campaigns.live.regions import BaseRegion
from campaigns.live.watches import ChangedFields


@dataclass(frozen=True, eq=False)
class Part(BaseRegion[Page]):
    """The region that it is part of draws it with the same macro, so it is sent only when that isn't.

    Its watches say when to ask `stale`, which returns the ids of the rows to draw.
    """

    whole: Region[Any]
    stale: Callable[[Page, ChangedFields], Iterable[str]]
    present: Callable[[Page, str], object]

    def row_ids(self, page: Page) -> list[str]:
        return []

    def stale_row_ids(self, page: Page, changed: ChangedFields, viewers_row_ids: Iterable[str]) -> list[str]:
        if not self.whole.row_ids(page) or self.whole.stale_row_ids(page, changed, viewers_row_ids):
            return []
        return list(self.stale(page, changed))

    def draw(self, page: Page, row_id: str = "") -> SafeString:
        content = self.present(page, row_id)
        return page.snapshot.shared_if_equal((self, row_id), content, lambda: draw(self.template, {"content": content}))


def open_sheet(page: Page) -> CharacterRoleContext:
    """For a part of a region that is about the open character."""
    assert page.focus is not None
    return CharacterRoleContext.of(page, page.focus.id)


def sheet_part(
    name: str, template: str, whole: Region[Any], present: Callable[[CharacterRoleContext], object], fields: set[str]
) -> Part:
    """One that the open sheet has once, and that shows only these fields of its character."""
    own = {"character": fields}

    def stale(page: Page, changed: ChangedFields) -> list[str]:
        character_id = open_sheet(page).character.id
        return [character_id] if changed.match_within(character_id, own) else []

    return Part(name, template, whole, stale, lambda page, _: present(open_sheet(page)), own=own)
