"""A move that is added to a typed-in sheet just afterwards is one that the character already had."""

from campaigns.events.changes import Change
from moves.rules.errors import Refused
from moves.rules.schema import Move, effects
from sheets.characters.events import SheetChanged
from sheets.characters.history import log_for_character
from sheets.models import Character, Item, Trapping
from sheets.written.belongings import Belongings
from sheets.written.leftovers import Leftovers
from sheets.written.listing import counted_once
from sheets.written.sheet import WrittenSheet


def list_move(change: Change, character: Character, move: Move) -> None:
    """Brings the gear and trappings that come with it, unless they are there. Changes no number, and asks nothing."""
    if character.sheet.has(move):
        raise Refused(f"{character.title} already has {move.name}.")
    had = {row.id for row in _belongings(character)}
    finished = [trapping.id for trapping in character.trappings.all() if not trapping.unfinished]

    with counted_once(change, character) as notes:
        belongings = Belongings(change, character, WrittenSheet(), Leftovers())
        belongings.add_move(move.key)
        belongings.finish()
    # The move may have made room for a pick.
    for trapping in character.trappings.filter(id__in=finished):
        if trapping.unfinished:
            change.update(trapping, unlimited=True)

    notes += [f"With {row.title}" for row in _belongings(character) if row.id not in had]
    if any(isinstance(effect, effects.ChangeNumber) for effect in belongings.passed_over):
        notes.append("The numbers typed in already count it")
    log_for_character(change, character, SheetChanged(), f"lists {move.name}", notes=notes)


def _belongings(character: Character) -> list[Item | Trapping]:
    return [*character.items.all(), *character.trappings.all()]
