"""Exports an entry, with everything that another table would lack."""

import re
from collections import deque
from collections.abc import Sequence
from unicodedata import normalize

import tomli_w

from moves.homebrew.layout import FORMAT, SECTIONS, CustomEntry, private_fields
from moves.rules.links import links, nested_content, relinked, set_value_at, value_at
from moves.rules.schema import Edition, Feature, Option, Playbook
from moves.rules.schema.base import StoredContent
from moves.rules.words import stat_name

# What each entry is called in the file, by its section and its key at the table.
Slugs = dict[tuple[str, str], str]


def write(rules: Edition, builtin: Edition, section: str, key: str) -> str:
    slugs = _entries_needed(rules, builtin, section, key)
    blocks = [tomli_w.dumps({"format": FORMAT, "edition": builtin.key})]
    for entry_section, entry_key in sorted(slugs, key=_section_order):
        entry = getattr(rules, entry_section)[entry_key]
        block = {entry_section: {slugs[entry_section, entry_key]: _as_written(entry, rules, slugs)}}
        blocks.append(tomli_w.dumps(block, multiline_strings=True, indent=2))
    return "\n".join(blocks)


def _section_order(section_and_key: tuple[str, str]) -> int:
    section, _ = section_and_key
    return list(SECTIONS).index(section)


def _entries_needed(rules: Edition, builtin: Edition, section: str, key: str) -> Slugs:
    """This entry, the custom entries that it names, those that they name, and so on."""
    slugs: Slugs = {}
    to_visit = deque([(section, key)])
    while to_visit:
        section, key = to_visit.popleft()
        if (section, key) in slugs:
            continue
        entry = getattr(rules, section)[key]
        in_use = {slug for (slug_section, _), slug in slugs.items() if slug_section == section}
        # A slug that is also a built-in key would capture the file's references to that.
        builtin_keys = set(getattr(builtin, section)) - {key}
        slugs[section, key] = _slug(entry.name, taken=in_use | builtin_keys)
        for link in links(entry):
            if link.key not in getattr(builtin, link.section):
                to_visit.append((link.section, link.key))
    return slugs


def _slug(name: str, taken: set[str]) -> str:
    name = name.lower().replace("ψ", "psi").replace("'", "")
    unaccented = normalize("NFKD", name).encode("ascii", "ignore").decode()
    base = "-".join(re.findall(r"[a-z0-9]+", unaccented)) or "custom"
    slug = base
    number = 1
    while slug in taken:
        number += 1
        slug = f"{base}-{number}"
    return slug


def _as_written(entry: CustomEntry, rules: Edition, slugs: Slugs) -> StoredContent:
    """As a person would type it, and with nothing that is private to the table."""
    stored = relinked(entry, lambda link: slugs.get((link.section, link.key), link.key))
    for path, content in nested_content(entry):
        try:
            fields = value_at(stored, path)
        except KeyError:
            continue  # It is a default, which isn't stored.
        for name in private_fields(type(content)):
            fields.pop(name, None)
        if isinstance(content, Option | Feature) and list(fields) == ["text"]:
            set_value_at(stored, path, content.text)
    if isinstance(entry, Playbook) and entry.stat_lines:
        stored["stat_lines"] = [_stat_line_in_words(line, rules) for line in entry.stat_lines]
    return stored


def _stat_line_in_words(numbers: Sequence[int], rules: Edition) -> str:
    words = []
    for stat, number in zip(rules.stats, numbers, strict=True):
        with_sign = f"{number:+}" if number else "0"
        words.append(f"{stat_name(stat)} {with_sign}")
    return ", ".join(words)
