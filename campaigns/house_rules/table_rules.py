"""How one table's rules differ from its edition's."""

import json
from collections.abc import Collection, Mapping
from functools import lru_cache
from typing import Any

from moves import rulebook
from moves.rules.rewording import reword
from moves.rules.schema import Edition, Gear, Move, Playbook, Trapping
from moves.rules.schema.base import Entry

SECTIONS: dict[str, type[Entry]] = {"moves": Move, "playbooks": Playbook, "gear": Gear, "trappings": Trapping}


def rules_for(
    edition: str,
    rewordings: Mapping[str, Any],
    homebrew: Mapping[str, Any],
    excluded: Collection[str],
    *,
    borrows: bool = False,
) -> Edition:
    if not (rewordings or homebrew or excluded):
        return _printed_rules(edition, borrows)
    return _with_house_rules(edition, borrows, json.dumps([rewordings, homebrew, list(excluded)]))


def _printed_rules(edition: str, borrows: bool) -> Edition:
    return rulebook.with_borrowed(edition) if borrows else rulebook.edition(edition)


@lru_cache(maxsize=256)
def _with_house_rules(name: str, borrows: bool, house_rules: str) -> Edition:
    """The house rules come as JSON, which the cache can use as a key."""
    edition = _printed_rules(name, borrows)
    rewordings, homebrew, excluded = json.loads(house_rules)
    sections: dict[str, dict[str, Any]] = {section: dict(getattr(edition, section)) for section in SECTIONS}
    for path, entry in sorted(homebrew.items(), key=lambda item: item[1]["name"]):
        section, _, key = path.partition(".")
        sections[section][key] = SECTIONS[section].model_validate(entry)
    moves = sections["moves"]
    for key, words in rewordings.items():
        if key in moves:
            moves[key] = reword(moves[key], words)
    playbooks = sections["playbooks"]
    for key in excluded:
        if key in playbooks:
            playbooks[key] = playbooks[key].model_copy(update={"shelved": True})
    return edition.model_copy(update=sections)
