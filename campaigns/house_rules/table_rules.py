"""How one table's rules differ from its edition's."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any
from weakref import WeakValueDictionary

from moves import rulebook
from moves.rules.rewording import reword
from moves.rules.schema import Edition, Gear, Move, Playbook, Trapping
from moves.rules.schema.base import Entry, StoredContent

SECTIONS: dict[str, type[Entry]] = {"moves": Move, "playbooks": Playbook, "gear": Gear, "trappings": Trapping}

# By section and JSON, for as long as any rules hold them. A change to one entry then validates only that one.
_entries_in_use: WeakValueDictionary[tuple[str, str], Entry] = WeakValueDictionary()


@dataclass(frozen=True)
class RulesKey:
    """All that a table's rules are built from. Equal keys give equal rules."""

    edition: str
    borrows: bool
    rewordings: Mapping[str, Any]
    excluded: Mapping[str, bool]
    homebrew_version: str


@dataclass(frozen=True)
class BuiltRules:
    rules_key: RulesKey
    rules: Edition
    # The length of the table's own entries and words as JSON, which stands for the memory that they take.
    size: int


def printed_rules(edition: str, borrows: bool) -> Edition:
    return rulebook.with_borrowed(edition) if borrows else rulebook.edition(edition)


def build(rules_key: RulesKey, homebrew: Mapping[str, StoredContent]) -> BuiltRules:
    edition = printed_rules(rules_key.edition, rules_key.borrows)
    sections: dict[str, dict[str, Any]] = {section: dict(getattr(edition, section)) for section in SECTIONS}
    size = len(json.dumps(rules_key.rewordings))
    for path, stored in sorted(homebrew.items(), key=lambda item: item[1]["name"]):
        section, _, key = path.partition(".")
        text = json.dumps(stored)
        sections[section][key] = _entry(section, text)
        size += len(text)
    moves = sections["moves"]
    for key, words in rules_key.rewordings.items():
        if key in moves:
            moves[key] = reword(moves[key], words)
    playbooks = sections["playbooks"]
    taken_off = tuple(key for key in rules_key.excluded if key in playbooks and not playbooks[key].shelved)
    for key in taken_off:
        playbooks[key] = playbooks[key].model_copy(update={"shelved": True})
    return BuiltRules(rules_key, edition.model_copy(update={**sections, "taken_off": taken_off}), size)


def _entry(section: str, text: str) -> Entry:
    entry = _entries_in_use.get((section, text))
    if entry is None:
        entry = _entries_in_use[section, text] = SECTIONS[section].model_validate(json.loads(text))
    return entry
