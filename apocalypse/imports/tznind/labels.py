"""What to call a key that is left over, in the notes."""

import re

from apocalypse.imports.tznind.mapping import mapping
from moves.rules.schema import Edition
from moves.rules.words import possessive, stat_name

ABOUT_AN_ENTRY = re.compile(r"(move|track|takeFrom)_([a-z][0-9]+)(?:_(\w+))?")


def label_of(key: str, rules: Edition) -> str:
    """The key itself, if nothing is known of it."""
    if key in mapping().labels:
        return mapping().labels[key]
    if (stat := key.removeprefix("track_stat_")) in rules.stats:
        return stat_name(stat) if stat == key else f"{stat_name(stat)} marks"
    found = ABOUT_AN_ENTRY.fullmatch(key)
    if not found or not (name := _name_of(found[2], rules)):
        return key
    return _label_within_an_entry(name, kind=found[1], part=found[3] or "")


def _label_within_an_entry(name: str, kind: str, part: str) -> str:
    if kind == "track":
        return f"{name} (size of track)" if part.endswith("max") else f"{name} (circles filled)"
    if kind == "takeFrom":
        return f"{name} (playbook chosen)" if part.endswith("role") else f"{name} (entry chosen)"
    if part == "dtl":
        return name
    if part == "pickone":
        return f"{name} (option chosen)"
    return f"{name} (option {part[1:]} checked)" if part.startswith("p") else f"{name} (checked)"


def _name_of(entry_id: str, rules: Edition) -> str:
    known = mapping()
    if entry_id in known.moves:
        return rules.moves[known.moves[entry_id][0]].name
    if entry_id in known.gear:
        return rules.gear[known.gear[entry_id]].name
    if entry_id in known.lists:
        return known.lists[entry_id].name
    for playbook, role in known.roles.items():
        if entry_id == role.improvements:
            return f"The {possessive(rules.playbooks[playbook].name)} improvements"
    return known.names.get(entry_id, "")
