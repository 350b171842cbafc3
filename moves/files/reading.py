"""Imports a file: all of it, or none."""

from collections.abc import Callable, Mapping
from typing import Any

from moves.files import values
from moves.files.checking import check
from moves.files.decoding import parse
from moves.files.layout import FORMAT, NOUNS, SECTIONS, Custom, Homebrew, including, section_of
from moves.files.limits import check_limits
from moves.files.links import Link, relinked
from moves.files.places import Place, folded, quoted, suggestion
from moves.files.shaping import Shaper, fields, table
from moves.rules.schema import Edition
from moves.rules.words import listed

MOST_ENTRIES = 200
EDITIONS = {"burned over": "Burned Over", "first edition": "the first edition"}
FILE = Place("The file")

# Section, then the key that was typed, then the entry under its new key.
Typed = dict[str, dict[str, Custom]]


def read(data: bytes, rules: Edition, new_key: Callable[[], str]) -> Homebrew:
    """The file's entries under fresh keys, for a table that plays by `rules`."""
    top = parse(data)
    # A newer format may have fields that this one would call misspelt.
    _check_format(next((value for name, value in top.items() if folded(name) == "format"), FORMAT))
    top = fields(top, ["format", "edition", *SECTIONS], FILE)
    typed = _entries(top, Shaper(list(rules.stats), _unordered(top.get("edition"), rules)), new_key)
    entries = [_linked(entry, typed, rules, new_key) for section in typed.values() for entry in section.values()]
    whole = including(rules, *entries)
    homebrew: Homebrew = {section: {} for section in SECTIONS}
    for entry in entries:
        check(entry, whole)
        homebrew[section_of(entry)][entry.key] = entry.stored()
    return homebrew


def _check_format(value: Any) -> None:
    version = values.number(value, FILE.at("format"))
    if version > FORMAT:
        raise FILE.refuse(f"it is in a newer format than this app’s, which is {FORMAT}. Update the app to import it.")
    if version < 1:
        raise FILE.at("format").refuse(f"this must be {FORMAT}.")


def _unordered(edition: Any, rules: Edition) -> str:
    if edition is None:
        return f'the order of these stats depends on the edition. Put edition = "{rules.key}" at the top of the file.'
    name = folded(edition) if isinstance(edition, str) else ""
    if name not in EDITIONS:
        raise FILE.at("edition").refuse(f"this must be “burned-over” or “first-edition”, not {values.shown(edition)}.")
    if name == folded(rules.key):
        return ""
    return f"these are stats for {EDITIONS[name]}, and this table plays {EDITIONS[folded(rules.key)]}."


def _entries(top: dict[str, Any], shaper: Shaper, new_key: Callable[[], str]) -> Typed:
    for section in SECTIONS:
        if isinstance(top.get(section), list):
            raise FILE.at(section).refuse(f"this must be a table, not a list. Head each entry like [{section}.my-key].")
    tables = {section: table(top.get(section, {}), FILE.at(section)) for section in SECTIONS}
    count = sum(map(len, tables.values()))
    if not count:
        raise FILE.refuse("it has no playbooks, moves, gear or trappings. Each starts with a line like [moves.haggle].")
    if count > MOST_ENTRIES:
        raise FILE.refuse(f"it has {count} entries, and the most is {MOST_ENTRIES}. Split it into smaller files.")
    typed: Typed = {section: {} for section in SECTIONS}
    for section, entries in tables.items():
        for key, value in entries.items():
            if not isinstance(value, dict):
                raise FILE.at(section, key).refuse(f"each entry needs a heading of its own, like [{section}.my-key].")
            place = Place.of(NOUNS[section], name if isinstance(name := value.get("name"), str) else key)
            entry = shaper.content(SECTIONS[section], value, place)
            check_limits(entry, place)
            typed[section][key] = entry.model_copy(update={"key": new_key()})
    return typed


def _linked(entry: Custom, typed: Typed, rules: Edition, new_key: Callable[[], str]) -> Custom:
    place = Place.of(NOUNS[section_of(entry)], entry.name)

    def resolve(link: Link) -> str:
        return _find(link, typed[link.section], getattr(rules, link.section), place.at(*link.path))

    stored = relinked(entry, resolve)
    for improvement in stored.get("improvements", ()):
        improvement["key"] = new_key()
    return type(entry).model_validate(stored)


def _find(link: Link, in_file: Mapping[str, Custom], at_table: Mapping[str, Custom], place: Place) -> str:
    """An exact key wins. Failing that, the file's own entries come before the table's."""
    for entries in (in_file, at_table):
        if link.key in entries:
            return entries[link.key].key
    wanted, offered = folded(link.key), {key: entry for key, entry in at_table.items() if not entry.shelved}
    for entries in (in_file, offered):
        keys = [key for key, entry in entries.items() if wanted in (folded(key), folded(entry.name))]
        if len(keys) > 1:
            raise place.refuse(f"{quoted(link.key)} could mean {listed(map(quoted, keys), 'or')}. Use one of those.")
        if keys:
            return entries[keys[0]].key
    advice = suggestion(link.key, [*in_file, *(entry.name for entry in (*offered.values(), *in_file.values()))])
    raise place.refuse(
        f"there is no {NOUNS[link.section]} called {quoted(link.key)} in the file or at this table.{advice}"
    )
