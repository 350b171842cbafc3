"""Those whom a sheet names join the cast, and keep one name in both places."""

from typing import Any

from django.dispatch import receiver

from campaigns import visibility
from campaigns.events.changes import Change
from campaigns.events.diffs import whole_fields
from campaigns.events.kinds import EventKind
from campaigns.models import Threat
from campaigns.world import actions as prep_actions
from campaigns.world.pages.events import AddedToWorld
from campaigns.world.signals import npc_named
from moves.rules.errors import Refused
from moves.rules.words import possessive
from sheets.characters.history import log_for_character
from sheets.models import NpcLink
from sheets.npc_links.entries import SheetEntry
from sheets.npc_links.events import NpcLinked, NpcRenamed


def join_cast(change: Change, entry: SheetEntry, name: str) -> None:
    """A name that the table knows just one NPC by is taken to be theirs."""
    if any(link.name == name for link in entry.links):
        return
    _require_on_the_sheet(entry, name)
    payload: EventKind
    if npc := _only_npc_called(change, name):
        payload = NpcLinked(threat_id=npc.id)
        text = f"links their sheet to {npc.title}, who is already in the cast"
    else:
        npc = prep_actions.create(change, Threat, name, revealed=True, added_by_id=entry.character.seat_id)
        payload = AddedToWorld(sort=npc.sort, prep_id=npc.id, title=npc.title)
        text = f"adds {npc.title} to the cast"
    _link(change, entry, npc, name)
    log_for_character(change, entry.character, payload, text)


def _link(change: Change, entry: SheetEntry, npc: Threat, name: str) -> None:
    for link in entry.links:
        if link.npc_id == npc.id:
            change.update(link, name=name)
            return
    character = None if entry.trapping else entry.character
    link = NpcLink(table=change.table, npc=npc, character=character, trapping=entry.trapping, key=entry.key, name=name)
    change.create(link)


def _require_on_the_sheet(entry: SheetEntry, name: str) -> None:
    if name not in entry.unlinked_names():
        raise Refused(f"{possessive(entry.character.title)} sheet no longer names {name} there.")


def _only_npc_called(change: Change, name: str) -> Threat | None:
    known = visibility.without_secrets(change.table.threats.filter(gone=""))
    namesakes = [npc for npc in known if npc.title.casefold() == name.casefold()]
    return namesakes[0] if len(namesakes) == 1 else None


def rename_from_sheet(change: Change, link: NpcLink, name: str) -> None:
    """Never done unasked: another name in the blank may as well be another person."""
    if link.name == name:
        return
    entry = SheetEntry.of(link)
    _require_on_the_sheet(entry, name)
    if entry.has_name(link.name):
        raise Refused(f"{possessive(entry.character.title)} sheet still names {link.name} too.")
    was = link.npc.title
    change.update(link, name=name)
    change.update(link.npc, name=name)
    rename_on_sheets(change=change, npc=link.npc, name=name)
    log_for_character(change, entry.character, NpcRenamed(threat_id=link.npc_id), f"now knows {was} as {name}")


@receiver(npc_named)
def rename_on_sheets(change: Change, npc: Threat, name: str, **signal: Any) -> None:
    """Logs nothing. While the NPC's name is being retyped and is empty, the sheets keep the last that it had."""
    name = name.strip()
    if not name:
        return
    for link in npc.sheet_links.exclude(name=name):
        entry = SheetEntry.of(link)
        if entry.may_rename(link.name, name):
            renamed = entry.with_name_changed(link.name, name)
            change.update(entry.row, **whole_fields(entry.row, {entry.path: renamed}))
            change.update(link, name=name)
