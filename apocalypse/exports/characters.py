"""One character, out to a file and in at another table."""

import json
import re
from typing import Any

from django.db.models import QuerySet

from apocalypse.exports import envelope, validation
from apocalypse.exports.envelope import Rows
from apocalypse.exports.reading import read_rows
from apocalypse.exports.sorts import SORTS
from apocalypse.exports.travel import BELONGINGS, arrive, belongings_of
from apocalypse.exports.writing import exported_values, for_file, ids_kept, link_targets, without_loose_ends
from campaigns.events.changes import Change
from campaigns.house_rules import custom_content
from campaigns.models import Seat, Table
from moves import homebrew, rulebook
from moves.rules.errors import Refused
from moves.rules.schema.base import CUSTOM
from sheets.characters import queries as character_queries
from sheets.characters.actions import require_room
from sheets.characters.events import CharacterChanged
from sheets.improvements.experience import settle_xp
from sheets.lost_swords.shutdowns import picks_to_travel_with
from sheets.models import Character
from sheets.prompts.steps import ask_for_latecomer
from sheets.visibility import private_notes_of

# In a file, the downloader's private notes are under this and not a seat.
MINE = "mine"


def export_character(character: Character, seat: Seat) -> bytes:
    table = character.table
    queries: dict[str, QuerySet[Any]] = {
        "character": table.characters.filter(id=character.id),
        "picture": table.pictures.filter(id=character.picture),
        **belongings_of(character),
    }
    rows = {name: list(exported_values(query, seat)) for name, query in queries.items()}
    _cut_ties_to_the_table(rows, character, seat)
    homebrew = _custom_content(table, rows)
    rows["table"] = [
        {"id": table.id, "name": table.name, "edition": table.edition, "homebrew": homebrew, "predecessor_id": None}
    ]
    ids: dict[str, set[str]] = {}
    for sort in link_targets(rows):
        ids[sort.name] = ids_kept(sort, rows[sort.name], ids)
    in_file = {name: for_file(SORTS[name], without_loose_ends(SORTS[name], rows[name], ids)) for name in rows}
    return b"".join(envelope.dump("character", in_file))


def _cut_ties_to_the_table(rows: Rows, character: Character, seat: Seat) -> None:
    [sheet] = rows["character"]
    known = character.hx.keys() | character.linked_names.keys()
    left_behind = {other.id: other.title for other in character_queries.others(character) if other.id in known}
    sheet["outsiders"] = character.outsiders | left_behind
    sheet["linked_names"], sheet["ruled_out"] = {}, {}
    notes = private_notes_of(seat, character)
    sheet["private_notes"] = {MINE: notes} if notes else {}
    for row in (*rows["trapping"], *rows["decision"]):
        row["gains"] = {name: [] for name in row["gains"]}
    for row in rows["lostsword"]:
        row["shutdown_picks"] = picks_to_travel_with(character.lost_swords.get(id=row["id"]))


def import_character(change: Change, data: bytes) -> Character:
    """One that the MC brings waits for a player to claim it."""
    instances = read_rows(envelope.load(data, "character"), ["table", "character", "picture", *BELONGINGS])
    if len(instances["table"]) != 1 or len(instances["character"]) != 1 or len(instances["picture"]) > 1:
        raise Refused("The file must hold one character, the table that they came from, and at most one picture.")
    origin: Table = instances["table"][0]
    character: Character = instances["character"][0]
    _require_same_edition(character, origin, change.table)
    validation.check_stats(character, change.table.rules)
    require_room(change.table)
    with validation.or_damaged("its custom moves and playbooks"):
        _keep_custom_content(change, origin.homebrew)

    notes = character.private_notes.get(MINE)
    character.private_notes = {change.seat.id: notes} if notes else {}
    character.seat_id = None if change.seat.is_mc else change.seat.id
    belongings = [row for name in BELONGINGS for row in instances[name]]
    portrait = next(iter(instances["picture"]), None)
    with validation.or_damaged("its rows"):
        arrive(change, character, belongings, portrait)
        character.refresh_from_db()
        news = settle_xp(change, character)
    change.log(CharacterChanged(), change.seat.name, f"brings {character.title} from {origin.name}", detail=news)
    validation.draw_pages(change.table.id, *{change.seat, change.table.mc}, only=character.id)
    ask_for_latecomer(change, character)
    return character


def _require_same_edition(character: Character, origin: Table, table: Table) -> None:
    if origin.edition != table.edition:
        theirs = rulebook.edition(origin.edition).name if origin.edition in rulebook.edition_keys() else origin.edition
        raise Refused(f"{character.title} was made for {theirs}, and this table plays {table.rules.name}.")


def _custom_content(table: Table, rows: Rows) -> dict[str, Any]:
    """Whatever of the table's own is named in the rows, or in what that names."""
    needed: dict[str, Any] = {}
    newly_needed = _entries_named_in(table, rows)
    while newly_needed:
        needed |= newly_needed
        named = _entries_named_in(table, newly_needed)
        newly_needed = {path: entry for path, entry in named.items() if path not in needed}
    return needed


def _entries_named_in(table: Table, content: object) -> dict[str, Any]:
    keys = set(re.findall(rf"{CUSTOM}[a-z0-9]+", json.dumps(content)))
    return {path: entry for path, entry in table.homebrew.items() if path.partition(".")[2] in keys}


def _keep_custom_content(change: Change, brought: dict[str, Any]) -> None:
    """Shelved, so that the character has it and nobody else is offered it. The table's own version of an entry wins."""
    entries: dict[str, dict[str, Any]] = {}
    for path, entry in brought.items():
        section, _, key = path.partition(".")
        if not key.startswith(CUSTOM):
            raise Refused(f"The file would replace “{path[:40]}” in this table’s rules.")
        if path not in change.table.homebrew:
            entries.setdefault(section, {})[key] = entry | {"key": key, "shelved": True}
    custom_content.keep(change, entries)
    rules = change.table.rules
    for section, keyed in entries.items():
        for key in keyed:
            homebrew.check(getattr(rules, section)[key], rules)
