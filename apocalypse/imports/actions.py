from dataclasses import replace

from apocalypse.imports.reading import read_pasted
from apocalypse.imports.source import Found
from campaigns.events.changes import Change
from campaigns.models import Event
from campaigns.models.base import NAME_LENGTH
from moves.rules.errors import Refused
from moves.rules.words import listed, possessive
from sheets.characters.actions import start_character
from sheets.characters.events import CharacterChanged
from sheets.models import Character
from sheets.prompts.steps import ask_for_latecomer
from sheets.written.entering import fill_sheet
from sheets.written.leftovers import as_notes
from sheets.written.sheet import Unplaced

MOST_LABELS = 30


def bring_from_links(change: Change, text: str) -> tuple[list[Character], Event]:
    """All of them, in one event, or none. Those that the MC brings wait for a player to claim them."""
    pasted = read_pasted(text, change.table.rules)
    characters, notes = [], []
    for _, found in pasted:
        try:
            character, unplaced = _bring(change, found)
        except Refused as refused:
            if len(pasted) == 1:
                raise
            raise Refused(f"{found.sheet.name or 'A character'}: {refused} Nobody was brought in.") from refused
        characters.append(character)
        notes += [f"{possessive(character.title)} {remark}" for remark in found.remarks]
        if unplaced:
            notes.append(f"Couldn’t place, so kept in {possessive(character.title)} notes: {_labels(unplaced)}")

    names = listed(character.title for character in characters)
    sites = listed(dict.fromkeys(source.name for source, _ in pasted))
    event = change.log(CharacterChanged(), change.seat.name, f"brings {names} from {sites}", notes=notes)
    for character in characters:
        ask_for_latecomer(change, character)
    return characters, event


def _bring(change: Change, found: Found) -> tuple[Character, list[Unplaced]]:
    character = start_character(change, None if change.seat.is_mc else change.seat.id)
    notes = "\n\n".join(filter(None, [found.sheet.notes, *as_notes(found.unplaced)]))
    too_big_for_a_field = fill_sheet(change, character, replace(found.sheet, notes=notes))
    # These are in the notes too, under the name of their move.
    on_moves = [Unplaced(change.table.rules.moves[move.key].name, move.note) for move in found.sheet.moves if move.note]
    return character, [*found.unplaced, *on_moves, *too_big_for_a_field]


def _labels(unplaced: list[Unplaced]) -> str:
    labels = list(dict.fromkeys(each.label[:NAME_LENGTH] for each in unplaced))
    if len(labels) > MOST_LABELS:
        labels[MOST_LABELS:] = [f"and {len(labels) - MOST_LABELS} more"]
    return "; ".join(labels)
