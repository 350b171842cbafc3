"""Whether a link is the site's and suits the table, and the order in which its parts are read."""

import re
from dataclasses import replace

from apocalypse.imports.pasted import Link
from apocalypse.imports.source import Found
from apocalypse.imports.tznind import gear, hx, moves, numbers
from apocalypse.imports.tznind.keys import Keys
from apocalypse.imports.tznind.labels import label_of
from apocalypse.imports.tznind.mapping import Role, mapping
from apocalypse.imports.tznind.trappings import with_trappings
from campaigns.models.base import NAME_LENGTH
from moves import rulebook
from moves.rules.errors import Refused
from moves.rules.schema import Edition, Playbook
from sheets.written.sheet import WrittenSheet

PAGE = "cs.html"
# For a fork that has renamed its page.
TELLING_KEY = re.compile(r"(?:^|&)(?:role=(?:The|An?)(?:\+|%20| )|(?:harm-value|first-impression|barterpsi_top|so_b)=)")
MOST_KEYS = 2000
# A table's own playbook, which has none of the site's ids.
NO_ROLE = Role(letter="")


class Tznind:
    name = "tznind/aw"
    edition = mapping().edition

    def claims(self, link: Link) -> bool:
        return link.address.endswith(PAGE) or bool(TELLING_KEY.search(link.query))

    def read(self, link: Link, rules: Edition) -> Found:
        keys = _keys_of(link)
        playbook = _playbook_of(keys, rules)
        role = mapping().roles.get(playbook.key, NO_ROLE)
        keys.ignore(*mapping().ignored)
        held = moves.held_ids(keys, role, playbook, _other_letters(keys, rules))
        sheet = WrittenSheet(
            playbook=playbook.key,
            name=_name(keys),
            pronouns=keys.text("pronouns"),
            look=keys.text("first-impression"),
            moves=moves.read_moves(keys, held),
            hx=hx.read_hx(keys, rules),
        )
        sheet = numbers.with_numbers(sheet, keys, rules)
        sheet = numbers.with_improvements(sheet, keys, role, rules)
        sheet = numbers.with_scavenge(sheet, keys, role, playbook)
        sheet = gear.with_gear(sheet, keys, role, held, rules)
        sheet = with_trappings(sheet, keys, rules)
        sheet = replace(sheet, moves=moves.with_details(sheet.moves, keys, held))
        sheet = moves.without_those_brought(sheet, rules)
        unplaced = tuple(keys.left_over(lambda key: label_of(key, rules)))
        return Found(sheet, unplaced, gear.ammunition_remarks(sheet, rules))


def _keys_of(link: Link) -> Keys:
    if link.query.count("&") >= MOST_KEYS:
        raise Refused(f"That link has over {MOST_KEYS:,} entries, which is more than any sheet.")
    values: dict[str, str] = {}
    repeats: list[tuple[str, str]] = []
    for key, value in link.pairs():
        # The site reads the first of a key.
        if values.setdefault(key.strip(), value) != value:
            repeats.append((key, value.strip()))
    keys = Keys(values)
    for key, value in repeats:
        keys.unplaced(f"{key} (repeated)", value)
    return keys


def _name(keys: Keys) -> str:
    """One that doesn't fit is shortened, and kept whole in the notes."""
    written = keys.text("name")
    name = written.partition("\n")[0][:NAME_LENGTH].strip()
    if name != written:
        keys.unplaced("Full name", written)
    return name


def _plain(name: str) -> str:
    """“The Maestro D’” is our Maestro D."""
    return re.sub(r"^(?:the|an?) |\W", "", name.casefold())


def _playbook_named(name: str, rules: Edition) -> Playbook | None:
    named = [playbook for playbook in rules.playbooks.values() if _plain(playbook.name) == _plain(name)]
    return min(named, key=lambda playbook: playbook.is_custom, default=None)


def _playbook_of(keys: Keys, rules: Edition) -> Playbook:
    made_for = rulebook.edition(Tznind.edition)
    who = keys.peek("name")[:NAME_LENGTH] or "That character"
    role = keys.text("role")[:NAME_LENGTH]
    if not role:
        raise Refused("That link names no playbook. It may be cut short, or its sheet may have none chosen yet.")
    is_right_table = rules.key == made_for.key
    playbook = _playbook_named(role, rules if is_right_table else made_for)
    if _has_another_editions_stats(keys, made_for) or (not playbook and _is_another_editions_playbook(role, made_for)):
        raise Refused(f"That link is for another edition than {made_for.name}, and only its sheets come from links.")
    if not playbook and not any(stat in keys for stat in made_for.stats):
        raise Refused(f"“{role}” isn’t a playbook of {made_for.name}. That link is for another game, or is cut short.")
    if not is_right_table:
        raise Refused(f"{who} was made for {made_for.name}, and this table plays {rules.name}.")
    if not playbook:
        raise Refused(
            f"“{role}” isn’t a playbook of {made_for.name}. Give this table a custom playbook of that name, "
            "then paste the link again."
        )
    return playbook


def _editions_besides(made_for: Edition) -> list[Edition]:
    return [edition for edition in rulebook.editions() if edition.key != made_for.key]


def _has_another_editions_stats(keys: Keys, made_for: Edition) -> bool:
    if all(stat in keys for stat in made_for.stats):
        return False
    other_stats = {stat for edition in _editions_besides(made_for) for stat in edition.stats}
    return any(stat in keys for stat in other_stats - set(made_for.stats))


def _is_another_editions_playbook(name: str, made_for: Edition) -> bool:
    return any(_playbook_named(name, edition) for edition in _editions_besides(made_for))


def _other_letters(keys: Keys, rules: Edition) -> list[str]:
    """The site can show a second playbook's moves beside the first's."""
    playbooks = [_playbook_named(keys.peek(key), rules) for key in keys.matching(r"role\d")]
    return [mapping().roles.get(playbook.key, NO_ROLE).letter for playbook in playbooks if playbook]
