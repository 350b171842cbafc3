"""Which trappings a character has. Our rulebook decides, since a link keeps the keys of every earlier playbook."""

from collections.abc import Iterable
from dataclasses import dataclass

from apocalypse.imports.tznind.keys import Keys
from apocalypse.imports.tznind.trappings.answers import is_on
from apocalypse.imports.tznind.trappings.mapping import Choice, mapping
from moves.rules.schema import Edition
from moves.rules.schema.effects import Effect
from sheets.written.sheet import WrittenSheet, WrittenTrapping

BORROWED = r"takeFrom_.+_move"


@dataclass(frozen=True)
class Given:
    key: str
    # The key of the playbook, move, improvement or trapping that it comes with.
    by: str


def given_to(sheet: WrittenSheet, keys: Keys, rules: Edition) -> list[Given]:
    """Without those that come with another trapping's features."""
    given = []
    for giver, effects in _givers(sheet, rules).items():
        given += _gained(effects, giver)
        for choice in mapping().choices:
            if choice.given_by == giver:
                given += [Given(key, giver) for key in _chosen(choice, keys)]
    return given + _borrowed(keys, already={each.key for each in given})


def given_by_features(trapping: WrittenTrapping, rules: Edition) -> list[Given]:
    given = []
    for group in rules.trappings[trapping.key].groups:
        for place in trapping.picks.get(group.key, ()):
            given += _gained(group.features[place].gain, trapping.key)
    return given


def _givers(sheet: WrittenSheet, rules: Edition) -> dict[str, tuple[Effect, ...]]:
    playbook = rules.playbooks[sheet.playbook]
    givers = {playbook.key: playbook.trappings}
    for key in (*playbook.fixed, *(move.key for move in sheet.moves)):
        givers[key] = rules.moves[key].gain
    for place, box in enumerate(playbook.improvements):
        key = box.key or f"{playbook.key}-{place}"
        if key in sheet.improvements:
            givers[key] = box.effects
    return givers


def _gained(effects: Iterable[Effect], giver: str) -> list[Given]:
    return [Given(effect.key, giver) for effect in effects if effect.kind == "trapping"]


def _chosen(choice: Choice, keys: Keys) -> list[str]:
    chosen = [key for id_, key in choice.trappings.items() if is_on(id_, keys)]
    if chosen or not choice.otherwise:
        return chosen
    if choice.if_typed and choice.if_typed not in keys:
        return []
    return [choice.otherwise]


def _borrowed(keys: Keys, already: set[str]) -> list[Given]:
    given = {}
    for card in mapping().cards:
        key = card.trappings[0]
        for slot in keys.matching(BORROWED):
            if keys.peek(slot) == card.borrowed_as and key not in already:
                _use_slot(slot.removeprefix("takeFrom_").removesuffix("_move"), keys)
                given[key] = Given(key, by="")
    return list(given.values())


def _use_slot(slot: str, keys: Keys) -> None:
    """A first slot is "e1", whose box is `move_e1_1`. A second is "e1_2"."""
    box = f"move_{slot}" if "_" in slot else f"move_{slot}_1"
    keys.ignore(f"takeFrom_{slot}_move", f"takeFrom_{slot}_role", box)
