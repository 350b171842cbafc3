"""The dialog that searches every move."""

from dataclasses import dataclass

from django.urls import reverse

from campaigns.models import Table
from moves.rules.groups import group_name
from moves.rules.schema import Edition, Move
from sheets.models import Character
from sheets.rolls.finding import findable_moves
from sheets.rolls.presenters.buttons import MoveButton, move_dialog_url, present_move_button
from sheets.rolls.presenters.moves import Ready


@dataclass(frozen=True)
class FoundMove:
    move: Move
    dialog_url: str
    # Empty for a move that the character already has.
    playbook_name: str
    group_name: str
    button: MoveButton | None


@dataclass(frozen=True)
class MoveFinder:
    character: Character | None
    moves: list[FoundMove]


def present_finder(table: Table, character: Character | None) -> MoveFinder:
    moves = findable_moves(table, character)
    playbook_names = playbook_names_by_move(table.rules)
    if character is None:
        return MoveFinder(None, [_to_read(table, move, playbook_names.get(move.key, "")) for move in moves])

    sheet = character.sheet
    found = []
    for move in sorted(moves, key=sheet.has, reverse=True):
        playbook_name = "" if sheet.has(move) else playbook_names.get(move.key, "")
        button = present_move_button(Ready(move, sheet), character)
        group = group_name(table.rules, move)
        found.append(FoundMove(move, move_dialog_url(character, move), playbook_name, group, button))
    return MoveFinder(character, found)


def _to_read(table: Table, move: Move, playbook_name: str) -> FoundMove:
    dialog_url = reverse("move", args=[table.id, move.key], query={"character": ""})
    return FoundMove(move, dialog_url, playbook_name, group_name(table.rules, move), button=None)


def playbook_names_by_move(rules: Edition) -> dict[str, str]:
    names: dict[str, str] = {}
    for playbook in rules.playbooks.values():
        if playbook.personal:
            continue
        names |= dict.fromkeys(playbook.moves, playbook.name)
        if playbook.special:
            names[playbook.special] = playbook.name
    return names
