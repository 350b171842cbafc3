"""Finds which of a file's entries a table has already, so that importing them again makes no second copy."""

import re
from collections.abc import Mapping
from typing import Any

from moves.files.layout import SECTIONS, Custom, Homebrew
from moves.files.links import links, relinked

Stored = Mapping[str, Mapping[str, Mapping[str, Any]]]
# What an import adds to a name that is taken.
NUMBERED = re.compile(r" \(\d+\)$")


def without_repeats(imported: Stored, at_table: Stored) -> Homebrew:
    """The entries that are new. Where one of them names a repeated entry, it now names the table's own."""
    entries = _by_key(imported)
    reused = _identical(entries, _by_key(at_table))
    return {
        section: {
            key: relinked(entries[key], lambda link: reused.get(link.key, link.key))
            for key in keyed
            if key not in reused
        }
        for section, keyed in imported.items()
    }


def _by_key(stored: Stored) -> dict[str, Custom]:
    return {
        key: SECTIONS[section].model_validate(entry)
        for section, keyed in stored.items()
        for key, entry in keyed.items()
    }


def _substance(entry: Custom) -> tuple[type[Custom], dict[str, Any]]:
    """All of it but its name, and the keys that differ from one import to the next."""
    stored = relinked(entry, lambda link: "")
    for part in (stored, *stored.get("improvements", ())):
        part.pop("key", None)
    del stored["name"]
    return type(entry), stored


def _identical(imported: Mapping[str, Custom], at_table: Mapping[str, Custom]) -> dict[str, str]:
    """The table's key for each imported entry that it has already."""
    alike: dict[str, list[str]] = {}
    for key, entry in imported.items():
        namesakes = [each for each in at_table.values() if entry.name in (each.name, NUMBERED.sub("", each.name))]
        alike[key] = [each.key for each in namesakes if _substance(each) == _substance(entry)]

    def links_agree(key: str, table_key: str) -> bool:
        theirs = {link.path: link.key for link in links(at_table[table_key])}
        return all(theirs[link.path] in alike.get(link.key, [link.key]) for link in links(imported[key]))

    # An entry that names a changed one has changed too, and so has any that names that.
    while True:
        narrowed = {key: [each for each in matches if links_agree(key, each)] for key, matches in alike.items()}
        if narrowed == alike:
            break
        alike = narrowed

    reused: dict[str, str] = {}
    for key, matches in alike.items():
        if unused := [each for each in matches if each not in reused.values()]:
            reused[key] = unused[0]
    return reused
