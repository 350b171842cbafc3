"""Imports a file: all of it, or none."""

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any

from moves import rulebook
from moves.homebrew import values
from moves.homebrew.checking import check
from moves.homebrew.layout import FORMAT, NOUNS, SECTIONS, CustomEntry, Homebrew, including, section_of
from moves.homebrew.limits import check_limits
from moves.homebrew.parsing import parse
from moves.homebrew.places import Place, folded, quoted, suggestion
from moves.homebrew.spelling import ContentReader
from moves.rules.links import Link, relinked
from moves.rules.schema import Edition
from moves.rules.words import listed

MOST_ENTRIES = 200
FILE = Place("The file")

# Section, then the key that was typed, then the entry under its new key.
FileEntries = dict[str, dict[str, CustomEntry]]


class Linkable:
    """One section's entries, in the file or at the table. A file can have thousands of links to find among them."""

    def __init__(self, entries: Mapping[str, CustomEntry]) -> None:
        self.entries = entries

    @cached_property
    def on_offer(self) -> dict[str, CustomEntry]:
        return {key: entry for key, entry in self.entries.items() if not entry.shelved}

    @cached_property
    def keys_by_spelling(self) -> dict[str, list[str]]:
        keys: dict[str, list[str]] = {}
        for key, entry in self.on_offer.items():
            for spelling in {folded(key), folded(entry.name)}:
                keys.setdefault(spelling, []).append(key)
        return keys


def read(data: bytes, rules: Edition, new_key: Callable[[], str]) -> Homebrew:
    """The file's entries under fresh keys, for a table that plays by `rules`."""
    document = parse(data)
    # First, since a newer format may have fields that this one would call misspelt.
    _check_format(document)
    document = values.read_fields(document, ["format", "edition", *SECTIONS], FILE)
    reader = ContentReader(list(rules.stats), _stat_order_problem(document.get("edition"), rules))
    in_file = _read_entries(_sections(document), reader, new_key)

    linkable = {name: (Linkable(in_file[name]), Linkable(getattr(rules, name))) for name in SECTIONS}
    entries = []
    for section in in_file.values():
        entries += [_with_links_resolved(entry, linkable, new_key) for entry in section.values()]

    rules_with_file = including(rules, *entries)
    homebrew: Homebrew = {section: {} for section in SECTIONS}
    for entry in entries:
        check(entry, rules_with_file)
        homebrew[section_of(entry)][entry.key] = entry.stored()
    return homebrew


def _check_format(document: dict[str, Any]) -> None:
    typed = next((value for name, value in document.items() if folded(name) == "format"), FORMAT)
    version = values.read_number(typed, FILE.at("format"))
    if version > FORMAT:
        raise FILE.refuse(f"it is in a newer format than this app’s, which is {FORMAT}. Update the app to import it.")
    if version < 1:
        raise FILE.at("format").refuse(f"this must be {FORMAT}.")


def _stat_order_problem(edition: Any, rules: Edition) -> str:
    """Why the file's stat lines can't be bare numbers, if they can't."""
    if edition is None:
        return f'the order of these stats depends on the edition. Put edition = "{rules.key}" at the top of the file.'
    files_rules = _edition_called(edition)
    if list(files_rules.stats) == list(rules.stats):
        return ""
    return f"these are stats for {files_rules.in_a_sentence}, and this table plays {rules.in_a_sentence}."


def _edition_called(typed: Any) -> Edition:
    for edition in rulebook.editions():
        if isinstance(typed, str) and folded(typed) in map(folded, edition.spellings):
            return edition
    keys = listed(map(quoted, rulebook.edition_keys()), "or")
    raise FILE.at("edition").refuse(f"this must be {keys}, not {values.describe(typed)}.")


def _sections(document: dict[str, Any]) -> dict[str, dict[str, Any]]:
    sections = {}
    for section in SECTIONS:
        entries = document.get(section, {})
        if isinstance(entries, list):
            raise FILE.at(section).refuse(f"this must be a table, not a list. Head each entry like [{section}.my-key].")
        sections[section] = values.read_table(entries, FILE.at(section))
    count = sum(len(entries) for entries in sections.values())
    if not count:
        raise FILE.refuse("it has no playbooks, moves, gear or trappings. Each starts with a line like [moves.haggle].")
    if count > MOST_ENTRIES:
        raise FILE.refuse(f"it has {count} entries, and the most is {MOST_ENTRIES}. Split it into smaller files.")
    return sections


def _read_entries(
    sections: dict[str, dict[str, Any]], reader: ContentReader, new_key: Callable[[], str]
) -> FileEntries:
    in_file: FileEntries = {section: {} for section in SECTIONS}
    for section, entries in sections.items():
        for key, fields in entries.items():
            if not isinstance(fields, dict):
                raise FILE.at(section, key).refuse(f"each entry needs a heading of its own, like [{section}.my-key].")
            name = fields.get("name")
            place = Place.of(NOUNS[section], name if isinstance(name, str) else key)
            entry = reader.read(SECTIONS[section], fields, place)
            check_limits(entry, place)
            in_file[section][key] = entry.model_copy(update={"key": new_key()})
    return in_file


def _with_links_resolved(
    entry: CustomEntry, linkable: Mapping[str, tuple[Linkable, Linkable]], new_key: Callable[[], str]
) -> CustomEntry:
    """A playbook's improvements get their keys here too."""
    place = Place.of(NOUNS[section_of(entry)], entry.name)

    def resolve(link: Link) -> str:
        return _find_key(link, *linkable[link.section], place.at(*link.path))

    stored = relinked(entry, resolve)
    for improvement in stored.get("improvements", ()):
        improvement["key"] = new_key()
    return type(entry).model_validate(stored)


def _find_key(link: Link, in_file: Linkable, at_table: Linkable, place: Place) -> str:
    """An exact key wins. Failing that, the file's own entries come before the table's."""
    for entries in (in_file.entries, at_table.entries):
        if link.key in entries:
            return entries[link.key].key

    for source in (in_file, at_table):
        keys = source.keys_by_spelling.get(folded(link.key), [])
        if len(keys) > 1:
            raise place.refuse(f"{quoted(link.key)} could mean {listed(map(quoted, keys), 'or')}. Use one of those.")
        if keys:
            return source.entries[keys[0]].key

    names = [entry.name for entry in (*at_table.on_offer.values(), *in_file.entries.values())]
    advice = suggestion(link.key, [*in_file.entries, *names])
    raise place.refuse(
        f"there is no {NOUNS[link.section]} called {quoted(link.key)} in the file or at this table.{advice}"
    )
