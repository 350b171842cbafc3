"""A sheet that names an NPC, as a right hand or in its Hx, ties them to its character with nothing more to enter."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from campaigns import visibility
from campaigns.models import Table
from moves.rules.words import possessive, signed
from sheets.models import Character
from sheets.npc_links.entries import SheetEntry
from sheets.ties.ends import End


@dataclass(frozen=True)
class SheetTie:
    character: End
    npc: End
    role: str
    # None unless the name is in the sheet's Hx.
    hx: int | None
    position: int

    @property
    def end_ids(self) -> tuple[str, str]:
        return self.character.id, self.npc.id

    @property
    def in_words(self) -> str:
        if self.hx is None:
            return f"{possessive(self.character.name)} sheet names {self.npc.name}: {self.role}"
        return f"{self.character.name} has Hx {signed(self.hx)} with {self.npc.name}"


def sheet_ties_among(ends: Mapping[str, End], table: Table, characters: Mapping[str, Character]) -> Iterator[SheetTie]:
    """Only to revealed NPCs, as on the sheets. The characters should have their trappings prefetched."""
    trappings = {
        trapping.id: (character, trapping)
        for character in characters.values()
        for trapping in character.trappings.all()
    }
    for link in visibility.without_secrets(table.npc_links.all()):
        if link.trapping_id in trappings:
            entry = SheetEntry(*trappings[link.trapping_id], link.key)
        elif link.character_id and link.character_id in characters:
            entry = SheetEntry(characters[link.character_id], None, link.key)
        else:
            continue
        if link.npc_id in ends and entry.role and entry.has_name(link.name):
            hx = None if entry.trapping else entry.character.hx.get(link.key, 0)
            yield SheetTie(ends[entry.character.id], ends[link.npc_id], entry.role, hx, link.position)
