"""A table's own moves, playbooks, gear and trappings."""

from collections.abc import Mapping
from typing import Any

from campaigns.events.changes import Change
from campaigns.events.diffs import whole_fields
from campaigns.house_rules.events import HouseRulesChanged
from campaigns.models import Table, Undo, new_id
from moves import homebrew
from moves.rules.errors import Refused
from moves.rules.schema import Playbook
from moves.rules.schema.base import CUSTOM, Entry
from moves.rules.words import listed, with_the

MOST_ENTRIES = 600
MOST_NAMED_IN_THE_LOG = 10

# Stored entries by key, and those by section.
Section = Mapping[str, Mapping[str, Any]]
Sections = Mapping[str, Section]


def new_key() -> str:
    return CUSTOM + new_id()


def keep(change: Change, entries: Sections) -> None:
    """Logs nothing."""
    combined = dict(change.table.homebrew)
    for section, keyed in entries.items():
        for key, entry in keyed.items():
            combined[f"{section}.{key}"] = dict(entry)
    if len(combined) > MOST_ENTRIES:
        raise Refused(f"A table keeps up to {MOST_ENTRIES} moves, playbooks and things of its own.")
    change.update(change.table, homebrew=combined)


def _with_distinct_names(change: Change, section: str, keyed: Section) -> Section:
    """Numbers a name that the table has already, so that two versions of one entry can be told apart."""
    existing = _by_section(change.table).get(section, {})
    taken = {entry["name"] for entry in existing.values() if not entry.get("shelved")}
    return {key: {**entry, "name": _free_name(entry["name"], taken)} for key, entry in keyed.items()}


def _free_name(name: str, taken: set[str]) -> str:
    candidate = name
    number = 1
    while candidate in taken:
        number += 1
        candidate = f"{name} ({number})"
    return candidate


def _by_section(table: Table) -> homebrew.Homebrew:
    sections: homebrew.Homebrew = {}
    for path, entry in table.homebrew.items():
        section, _, key = path.partition(".")
        sections.setdefault(section, {})[key] = entry
    return sections


def _first_few(names: list[str]) -> str:
    unnamed = len(names) - MOST_NAMED_IN_THE_LOG
    return listed([*names[:MOST_NAMED_IN_THE_LOG], f"{unnamed} more"] if unnamed > 1 else names)


def _chief_names(entries: Sections) -> str:
    """A playbook stands for all that comes with it."""
    for section in ("playbooks", "moves", "trappings", "gear"):
        if keyed := entries.get(section):
            return _first_few([entry["name"] for entry in keyed.values()])
    return ""


def new_among(table: Table, entries: Sections) -> Sections:
    """An entry that the table has already, word for word, is used in place of a second copy."""
    return homebrew.without_repeats(entries, _by_section(table))


def bring_in(change: Change, entries: Sections, new: Sections | None = None) -> None:
    """`new` is for a caller that has already asked `new_among`."""
    if new is None:
        new = new_among(change.table, entries)
    if not any(new.values()):
        text = f"imports nothing new: the table already has {_chief_names(entries)}"
        change.log(HouseRulesChanged(), change.seat.name, text, undo=Undo.NOBODY)
        return
    repeats = []
    for section, keyed in entries.items():
        repeats += [entry["name"] for key, entry in keyed.items() if key not in new[section]]
    named = {section: _with_distinct_names(change, section, keyed) for section, keyed in new.items()}
    keep(change, named)
    detail = f"The table already had {_first_few(repeats)}" if repeats else ""
    change.log(HouseRulesChanged(), change.seat.name, f"imports {_chief_names(named)}", detail=detail, undo=Undo.MC)


def shelve(change: Change, section: str, entry: Entry) -> None:
    stored = change.table.homebrew[f"{section}.{entry.key}"]
    keep(change, {section: {entry.key: stored | {"shelved": True}}})
    if change.diffs:
        text = f"deletes {entry.name}"
        change.log(HouseRulesChanged(), change.seat.name, text, detail="Anyone who has it keeps it", undo=Undo.MC)


def offer_playbook(change: Change, playbook: Playbook, on: bool) -> None:
    excluded = {f"excluded.{playbook.key}": None if on else True}
    if change.update(change.table, **whole_fields(change.table, excluded)):
        name = with_the(playbook.name)
        text = f"puts {name} on the table" if on else f"takes {name} off the table"
        change.log(HouseRulesChanged(), change.seat.name, text, undo=Undo.MC)
