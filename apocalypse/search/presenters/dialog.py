"""The dialog that `/` opens. It holds every move, and narrows them as each key is pressed."""

from dataclasses import dataclass
from typing import NamedTuple

from campaigns.folding import fold
from campaigns.models import Table
from moves.rulebook import other_names
from sheets.models import Character
from sheets.rolls.presenters.finder import FoundMove, present_finder


class ListedMove(NamedTuple):
    found: FoundMove
    # A further name that the page finds it by.
    name: str


@dataclass(frozen=True)
class SearchDialog:
    table_id: str
    character: Character | None
    moves: list[ListedMove]
    # Listed last, so that Enter never takes one over a move that has the words itself.
    by_other_names: list[ListedMove]


def present_dialog(table: Table, character: Character | None) -> SearchDialog:
    moves = present_finder(table, character).moves
    names = other_names(table.edition)
    by_other_names = [ListedMove(found, name) for found in moves for name in names.get(found.move.key, ())]
    # "Interfere" is a closer match for that word than "Help or interfere" is.
    by_other_names.sort(key=lambda listed: len(listed.name))
    listed = [ListedMove(found, _plain_spelling(found.move.name)) for found in moves]
    return SearchDialog(table.id, character, listed, by_other_names)


def _plain_spelling(name: str) -> str:
    """The page's own filter drops accents, but doesn't know that ø is o."""
    return "" if name.isascii() else fold(name)
