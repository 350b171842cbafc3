"""Finds which of a file's entries a table has already, so that importing them again makes no second copy."""

import re
from collections.abc import Mapping
from typing import Any

from moves.homebrew.layout import SECTIONS, CustomEntry, Homebrew
from moves.rules.links import Link, links, relinked
from moves.rules.schema.base import StoredContent

StoredEntries = Mapping[str, Mapping[str, Mapping[str, Any]]]
# For each imported entry's key, the keys of the table's entries that may be the same.
Candidates = dict[str, list[str]]

# What an import adds to a name that is taken.
NUMBER_SUFFIX = re.compile(r" \(\d+\)$")


def without_repeats(imported: StoredEntries, at_table: StoredEntries) -> Homebrew:
    """The entries that are new. Where one of them names a repeated entry, it now names the table's own."""
    entries = _by_key(imported)
    reused = _find_identical(entries, _by_key(_namesakes(at_table, {entry.name for entry in entries.values()})))

    def final_key(link: Link) -> str:
        return reused.get(link.key, link.key)

    homebrew: Homebrew = {}
    for section, keys in imported.items():
        homebrew[section] = {key: relinked(entries[key], final_key) for key in keys if key not in reused}
    return homebrew


def _namesakes(stored: StoredEntries, names: set[str]) -> StoredEntries:
    """Only these can be repeats, so the table's hundreds of others needn't be read."""
    return {
        section: {key: entry for key, entry in entries.items() if not names.isdisjoint(_spellings(entry["name"]))}
        for section, entries in stored.items()
    }


def _spellings(name: str) -> set[str]:
    return {name, NUMBER_SUFFIX.sub("", name)}


def _by_key(stored: StoredEntries) -> dict[str, CustomEntry]:
    return {
        key: SECTIONS[section].model_validate(entry)
        for section, entries in stored.items()
        for key, entry in entries.items()
    }


def _find_identical(imported: Mapping[str, CustomEntry], at_table: Mapping[str, CustomEntry]) -> dict[str, str]:
    """The table's key for each imported entry that it has already."""
    by_name: dict[tuple[type, str], list[tuple[str, StoredContent]]] = {}
    for existing in at_table.values():
        compared = (existing.key, _without_name_or_keys(existing))
        for name in _spellings(existing.name):
            by_name.setdefault((type(existing), name), []).append(compared)

    candidates: Candidates = {}
    for key, entry in imported.items():
        namesakes = by_name.get((type(entry), entry.name), [])
        content = _without_name_or_keys(entry) if namesakes else None
        candidates[key] = [table_key for table_key, table_content in namesakes if table_content == content]

    # An entry that names a changed one has changed too, and so has any that names that.
    while (narrowed := _whose_links_agree(candidates, imported, at_table)) != candidates:
        candidates = narrowed

    reused: dict[str, str] = {}
    for key, table_keys in candidates.items():
        if unused := [table_key for table_key in table_keys if table_key not in reused.values()]:
            reused[key] = unused[0]
    return reused


def _without_name_or_keys(entry: CustomEntry) -> StoredContent:
    """Keys differ from one import to the next."""
    stored = relinked(entry, lambda link: "")
    del stored["name"]
    stored.pop("key", None)
    for improvement in stored.get("improvements", ()):
        improvement.pop("key", None)
    return stored


def _whose_links_agree(
    candidates: Candidates, imported: Mapping[str, CustomEntry], at_table: Mapping[str, CustomEntry]
) -> Candidates:
    def links_agree(entry: CustomEntry, existing: CustomEntry) -> bool:
        existing_keys = {link.path: link.key for link in links(existing)}
        return all(existing_keys[link.path] in candidates.get(link.key, [link.key]) for link in links(entry))

    return {
        key: [table_key for table_key in table_keys if links_agree(imported[key], at_table[table_key])]
        for key, table_keys in candidates.items()
    }
