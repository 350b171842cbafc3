"""Whom a viewer's characters have yet to recognize, or to set Hx with."""

from collections.abc import Iterator
from dataclasses import replace

from django.urls import reverse

from apocalypse.screens.page import Page
from apocalypse.screens.waiting.pending import PendingAction, saying_whose
from moves.rules.words import listed
from sheets.hx.acquaintances import unmet
from sheets.hx.matches import likely_matches, player_of
from sheets.models import Character


def matches_and_strangers(page: Page) -> Iterator[PendingAction]:
    for character in page.mine:
        if character.fate or character.step:
            continue
        matches = _matches_of(page, character)
        for action in (*_offers(character, matches), *_strangers(page, character, matches)):
            yield saying_whose(page, character, action)


def matches_on_unclaimed_sheets(page: Page) -> Iterator[PendingAction]:
    if not page.is_mc:
        return
    for character in page.snapshot.characters.values():
        if character.fate or character.step or player_of(character, page.snapshot.seats):
            continue
        for action in _offers(character, _matches_of(page, character)):
            yield replace(action, text=f"{character.title}: {action.text}")


def _matches_of(page: Page, character: Character) -> dict[str, list[Character]]:
    if not character.outsiders:
        return {}
    return likely_matches(character, page.snapshot.characters.values(), page.snapshot.seats)


def _offers(character: Character, matches: dict[str, list[Character]]) -> Iterator[PendingAction]:
    for outsider_id, others in matches.items():
        names = listed((other.title for other in others), "or")
        yield PendingAction(
            f"Hx: link “{character.outsiders[outsider_id]}” to {names}?",
            kind="match",
            # Two sheets that came from one table can have the same id for an outsider.
            about=f"{character.id}-{outsider_id}",
            dialog_url=reverse("ask-link-outsider", args=[character.table_id, character.id, outsider_id]),
            reasons=tuple(other.id for other in others),
        )


def _strangers(page: Page, character: Character, matches: dict[str, list[Character]]) -> Iterator[PendingAction]:
    """Not those whom the sheet may know already, by another name."""
    offered = {other.id for others in matches.values() for other in others}
    strangers = [other for other in unmet(character, page.snapshot.characters.values()) if other.id not in offered]
    if strangers:
        yield PendingAction(
            f"Set Hx with {listed(stranger.title for stranger in strangers)}",
            kind="hx",
            about=character.id,
            page_url=f"{character.get_absolute_url()}#hx",
            reasons=tuple(stranger.id for stranger in strangers),
        )
