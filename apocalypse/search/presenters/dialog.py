"""The dialog that `/` opens. It holds every move, and narrows them as each key is pressed."""

from dataclasses import dataclass
from typing import NamedTuple

from campaigns.folding import fold
from campaigns.models import Table
from moves.rulebook import other_names
from sheets.models import Character
from sheets.rolls.presenters.finder import FoundMove, MoreMoves, present_finder, present_later_moves


class ListedMove(NamedTuple):
    found: FoundMove
    # A further name that the page finds it by.
    name: str


@dataclass(frozen=True)
class SearchDialog:
    table_id: str
    character: Character | None
    moves: list[ListedMove]
    more: MoreMoves | None
    # Listed last, so that Enter never takes one over a move that has the words itself.
    by_other_names: list[ListedMove]


def present_dialog(table: Table, character: Character | None) -> SearchDialog:
    finder = present_finder(table, character, "search-more-moves")
    names = other_names(table.edition)
    by_other_names = [ListedMove(found, name) for found in finder.moves for name in names.get(found.move.key, ())]
    # "Interfere" is a closer match for that word than "Help or interfere" is.
    by_other_names.sort(key=lambda listed: len(listed.name))
    return SearchDialog(table.id, character, _listed(finder.moves), finder.more, by_other_names)


def present_more_moves(table: Table, character: Character | None) -> list[ListedMove]:
    return _listed(present_later_moves(table, character))


def _listed(moves: list[FoundMove]) -> list[ListedMove]:
    return [ListedMove(found, _plain_spelling(found.move.name)) for found in moves]


def _plain_spelling(name: str) -> str:
    """The page's own filter drops accents, but doesn't know that ø is o."""
    return "" if name.isascii() else fold(name)
