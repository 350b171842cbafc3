"""Exports an entry, with everything that another table would lack."""

import re
from itertools import count
from typing import Any
from unicodedata import normalize

import tomli_w

from moves.files.layout import FORMAT, SECTIONS, Custom, private_fields
from moves.files.links import inside, links, parts, relinked
from moves.rules.schema import Edition, Feature, Option, Playbook
from moves.rules.words import stat_name

# By section and key.
Slugs = dict[tuple[str, str], str]


def write(rules: Edition, builtin: Edition, section: str, key: str) -> str:
    slugs = _needed(rules, builtin, section, key)
    blocks = [tomli_w.dumps({"format": FORMAT, "edition": builtin.key})]
    for (section, key), slug in sorted(slugs.items(), key=lambda each: list(SECTIONS).index(each[0][0])):
        typed = _typed(getattr(rules, section)[key], rules, slugs)
        blocks.append(tomli_w.dumps({section: {slug: typed}}, multiline_strings=True, indent=2))
    return "\n".join(blocks)


def _needed(rules: Edition, builtin: Edition, section: str, key: str) -> Slugs:
    slugs: Slugs = {}
    queue = [(section, key)]
    for section, key in queue:
        if (section, key) in slugs:
            continue
        entry = getattr(rules, section)[key]
        # A slug that is also a built-in key would capture the file's references to that.
        taken = {slug for (where, _), slug in slugs.items() if where == section} | set(getattr(builtin, section)) - {
            key
        }
        slugs[section, key] = _slug(entry.name, taken)
        queue += [(link.section, link.key) for link in links(entry) if link.key not in getattr(builtin, link.section)]
    return slugs


def _slug(name: str, taken: set[str]) -> str:
    letters = normalize("NFKD", name.lower().replace("ψ", "psi").replace("'", "")).encode("ascii", "ignore").decode()
    base = "-".join(re.findall(r"[a-z0-9]+", letters)) or "custom"
    return next(slug for n in count(1) if (slug := base if n == 1 else f"{base}-{n}") not in taken)


def _typed(entry: Custom, rules: Edition, slugs: Slugs) -> dict[str, Any]:
    stored = relinked(entry, lambda link: slugs.get((link.section, link.key), link.key))
    for path, part in parts(entry):
        try:
            fields = inside(stored, path)
        except KeyError:
            continue  # a default, which isn't stored
        for name in private_fields(type(part)):
            fields.pop(name, None)
        if isinstance(part, Option | Feature) and list(fields) == ["text"]:
            inside(stored, path[:-1])[path[-1]] = part.text
    if isinstance(entry, Playbook) and entry.stat_lines:
        stored["stat_lines"] = [
            ", ".join(
                f"{stat_name(stat)} {value:+}".replace("+0", "0") for stat, value in zip(rules.stats, line, strict=True)
            )
            for line in entry.stat_lines
        ]
    return stored
