"""The list of characters beside a screen."""

from dataclasses import dataclass

from django.utils.safestring import SafeString
from django.utils.text import capfirst

from apocalypse.screens.contexts import CharacterContext, SeatContext
from apocalypse.screens.page import Page
from apocalypse.screens.snapshot import TableSnapshot
from campaigns.seats.presenters import Presence
from moves.rules.words import with_a
from sheets.models import Character


@dataclass(frozen=True)
class RosterTile:
    id: str
    title: str
    url: str
    description: str
    clock_html: SafeString
    is_claimed: bool
    presence: Presence
    is_open: bool
    is_mine: bool
    my_hx: int | None


@dataclass(frozen=True)
class Roster:
    table_id: str
    tiles: list[RosterTile]
    # Empty for a player with no character, whose own screen offers to make one.
    add_label: str


@dataclass(frozen=True)
class Glance:
    harm: int


def present_glance(context: CharacterContext) -> Glance:
    return Glance(harm=context.character.harm)


def present_presence(snapshot: TableSnapshot, character: Character) -> Presence:
    return Presence(id=character.id, is_connected=character.seat_id in snapshot.connected)


def present_roster(context: SeatContext) -> Roster:
    tiles = [present_tile(context.page, character) for character in context.snapshot.characters.values()]
    return Roster(table_id=context.table.id, tiles=tiles, add_label=_add_label(context))


def present_tile(page: Page, character: Character) -> RosterTile:
    is_claimed = character.seat_id in page.snapshot.seats
    description = _status(character, is_claimed)
    if character.pronouns:
        description += f" · {character.pronouns}"
    return RosterTile(
        id=character.id,
        title=character.title,
        url=character.get_absolute_url(),
        description=description,
        clock_html=page.draw_region("glance", character),
        is_claimed=is_claimed,
        presence=present_presence(page.snapshot, character),
        is_open=character == page.focus,
        is_mine=character in page.mine,
        my_hx=page.me.hx.get(character.id) if page.me and not page.is_mc else None,
    )


def _status(character: Character, is_claimed: bool) -> str:
    playbook = character.playbook
    if character.fate:
        return character.get_fate_display()
    if character.step:
        return "Being made"
    if not is_claimed:
        return f"Unclaimed {playbook.name}" if playbook else "Unclaimed"
    return playbook.name if playbook else "No playbook"


def _add_label(context: SeatContext) -> str:
    if context.is_mc:
        return "Prepare a character"
    if not context.page.mine:
        return ""
    if not context.page.leads:
        return "A new character"
    for playbook in context.rules.playbooks.values():
        if playbook.supporting and not playbook.is_custom:
            return f"{capfirst(with_a(playbook.name))}, for free"
    return "Another character"
