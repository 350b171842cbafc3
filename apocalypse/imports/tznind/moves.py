"""Which of the site's entries a character holds, and the moves among them."""

import re
from collections.abc import Iterator
from dataclasses import replace

from apocalypse.imports.tznind.keys import Keys
from apocalypse.imports.tznind.mapping import Role, mapping
from moves.rules.schema import Edition, Playbook
from sheets.written.sheet import WrittenMove, WrittenSheet

MOST_HOLD = 99


def held_ids(keys: Keys, role: Role, playbook: Playbook, other_letters: list[str]) -> list[str]:
    """The site never prunes a link, so a tick counts only if its playbook is the character's."""
    known = mapping()
    letters = [role.letter, *other_letters]
    held = [*role.fixed, *(entry_id for entry_id in known.lists if entry_id[0] in letters)]
    for entry_id in (*known.moves, *known.gear):
        is_shown = entry_id[0] in letters or re.fullmatch(known.shared, entry_id)
        is_fixed = any(move in playbook.fixed for move in known.moves.get(entry_id, ()))
        if (is_shown and keys.ticked(f"move_{entry_id}")) or is_fixed:
            held.append(entry_id)
    # The list grows as it is walked, since what is borrowed can itself borrow.
    lenders = [known.borrowing, *held]
    for lender in lenders:
        for entry_id in _borrowed_through(keys, lender):
            if entry_id not in lenders:
                lenders.append(entry_id)
                held.append(entry_id)
    keys.ignore_ticks(*(f"move_{entry_id}" for entry_id in held))
    return list(dict.fromkeys(held))


def _borrowed_through(keys: Keys, lender: str) -> list[str]:
    known = mapping()
    borrowed = []
    for key in keys.matching(rf"takeFrom_{lender}(_\d+)?_move"):
        entry_id = keys.peek(key)
        if entry_id in known.moves or entry_id in known.gear or entry_id in known.lists:
            slot = key.removeprefix("takeFrom_").removesuffix("_move")
            box = f"move_{lender}_1" if slot == lender else f"move_{slot}"
            keys.ignore(key, f"takeFrom_{slot}_role")
            keys.ignore_ticks(f"move_{lender}", box)
            borrowed.append(entry_id)
    return borrowed


def read_moves(keys: Keys, held: list[str]) -> tuple[WrittenMove, ...]:
    known = mapping()
    moves = []
    for entry_id in held:
        if entry_id in known.moves and entry_id not in known.implied:
            hold = keys.number(f"track_{entry_id}", 0, MOST_HOLD) if entry_id in known.holds else 0
            moves += [WrittenMove(key, hold=hold or 0) for key in known.moves[entry_id]]
    return tuple(moves)


def with_details(moves: tuple[WrittenMove, ...], keys: Keys, held: list[str]) -> tuple[WrittenMove, ...]:
    """Adds what was written on each, unless a trapping has taken it."""
    ids = {mapping().moves[entry_id][0]: entry_id for entry_id in held if entry_id in mapping().moves}
    detailed = []
    for move in moves:
        key = f"move_{ids.get(move.key)}_dtl"
        detailed.append(replace(move, note=keys.text(key)) if keys.is_left(key) else move)
    return tuple(detailed)


def without_those_brought(sheet: WrittenSheet, rules: Edition) -> WrittenSheet:
    """The site ticks a move that comes with something else. Here it must leave again with what brought it."""
    brought = set(_keys_of_moves_brought(sheet, rules))
    return replace(sheet, moves=tuple(move for move in sheet.moves if move.note or move.key not in brought))


def _keys_of_moves_brought(sheet: WrittenSheet, rules: Edition) -> Iterator[str]:
    for move in sheet.moves:
        yield from rules.moves[move.key].brings
    for gear in sheet.gear:
        if gear.key:
            yield from rules.gear[gear.key].brings
    for trapping in sheet.trappings:
        design = rules.trappings[trapping.key]
        yield from design.brings
        for group in design.groups:
            for place in trapping.picks.get(group.key, ()):
                yield from group.features[place].brings
