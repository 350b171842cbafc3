"""Moves: by what they are called, or else by what they say."""

from collections.abc import Iterator

from apocalypse.search.findable import Destination, Findable, Group, Passage, prose
from campaigns.models import Table
from moves.rulebook import other_names
from moves.rules.groups import group_name
from moves.rules.schema import Move
from sheets.models import Character
from sheets.rolls.finding import findable_moves
from sheets.rolls.presenters.finder import playbook_names_by_move

NEAREST = "Nearest here to"


def findables(table: Table, character: Character | None) -> Iterator[Findable]:
    """Each move comes twice, the second time with its whole text. A search lists a thing only once."""
    playbook_names = playbook_names_by_move(table.rules)
    names_elsewhere = other_names(table.edition)
    learned = character.moves if character else {}
    moves = findable_moves(table, character)
    for move in sorted(moves, key=lambda move: move.kind == "basic" or move.key in learned, reverse=True):
        query = {"character": character.id if character else ""}
        destination = Destination("move", (move.key,), query, is_dialog=True)
        playbook_name = playbook_names.get(move.key, "")
        group = group_name(table.rules, move)
        caption = playbook_name or group
        passages = [
            Passage("", move.when),
            *(Passage(NEAREST, name) for name in names_elsewhere.get(move.key, ())),
            Passage("Playbook", playbook_name),
            Passage("Group", group),
        ]
        yield Findable(Group.MOVES, move.name, caption, passages, destination, move.key)
        yield Findable(Group.RULES, move.name, caption, [*passages, *_rules_of(move)], destination, move.key)


def _rules_of(move: Move) -> Iterator[Passage]:
    yield prose("", move.text)
    yield Passage("", move.use.text)
    for band, result in move.results:
        yield Passage(band.label, result.text)
    for options in move.lists.values():
        for option in options:
            yield Passage("", option.text)
