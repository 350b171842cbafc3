"""Moves: by what they are called, or else by what they say."""

from collections.abc import Collection, Iterator

from apocalypse.search import words
from apocalypse.search.findable import Destination, Findable, Group, Passage, prose
from campaigns.models import Table
from moves.rulebook import other_names
from moves.rules.groups import group_name
from moves.rules.indexes import once_for_each_edition
from moves.rules.schema import Edition, Move
from sheets.models import Character
from sheets.rolls.finding import findable_moves
from sheets.rolls.presenters.finder import playbook_names_by_move

NEAREST = "Nearest here to"


def findables(table: Table, character: Character | None, prefixes: Collection[str]) -> Iterator[Findable]:
    """Each move that matches comes twice, the second time with its whole text. A search lists a thing only once."""
    rules = table.rules
    learned = character.moves if character else {}
    words_by_key = _words_of_moves(rules)
    moves = findable_moves(table, character)
    for prefix in prefixes:
        moves = [move for move in moves if f" {prefix}" in words_by_key[move.key]]
    for move in sorted(moves, key=lambda move: move.kind == "basic" or move.key in learned, reverse=True):
        yield from _by_name_and_by_rules(rules, move, character.id if character else "")


@once_for_each_edition
def _words_of_moves(rules: Edition) -> dict[str, str]:
    return {move.key: words.searchable(_by_name_and_by_rules(rules, move)[1].text) for move in rules.moves.values()}


def _by_name_and_by_rules(rules: Edition, move: Move, character_id: str = "") -> tuple[Findable, Findable]:
    destination = Destination("move", (move.key,), {"character": character_id}, is_dialog=True)
    playbook_name = playbook_names_by_move(rules).get(move.key, "")
    group = group_name(rules, move)
    caption = playbook_name or group
    passages = [
        Passage("", move.when),
        *(Passage(NEAREST, name) for name in other_names(rules.key).get(move.key, ())),
        Passage("Playbook", playbook_name),
        Passage("Group", group),
    ]
    return (
        Findable(Group.MOVES, move.name, caption, passages, destination, move.key),
        Findable(Group.RULES, move.name, caption, [*passages, *_rules_of(move)], destination, move.key),
    )


def _rules_of(move: Move) -> Iterator[Passage]:
    yield prose("", move.text)
    yield Passage("", move.use.text)
    for band, result in move.results:
        yield Passage(band.label, result.text)
    for options in move.lists.values():
        for option in options:
            yield Passage("", option.text)
