"""One character, out to a file and in at another table."""

import json
import re
from typing import Any

from apocalypse.table.files import envelope, proving
from apocalypse.table.files.ids import with_fresh_ids
from apocalypse.table.files.rows import SORTS, built, cut_loose_ends, written
from campaigns.actions import homebrew
from campaigns.changes import Change
from campaigns.models import Seat, Table
from moves import files, rulebook
from moves.rules.errors import Refused
from moves.rules.schema.base import CUSTOM
from sheets import queries
from sheets.actions import improvements
from sheets.actions.characters import require_room
from sheets.models import Character, Fate

# Each sort of row that travels with a character, and its link to them.
BELONGINGS = dict.fromkeys(("item", "trapping", "bonus", "hold", "decision", "pastlife", "draft"), "character") | {
    "machine": "pilot"
}
# In a file, the downloader's private notes are under this and not a seat.
MINE = "mine"


def export_character(character: Character, seat: Seat) -> bytes:
    table = character.table
    rows = {
        "character": written(table.characters.filter(id=character.id)),
        "picture": written(table.pictures.filter(id=character.picture)),
        **{
            sort: written(SORTS[sort]._default_manager.filter(**{link: character})) for sort, link in BELONGINGS.items()
        },
    }
    # A war is fought with this table's rolls and forces.
    rows["draft"] = [draft for draft in rows["draft"] if draft["kind"] != "war"]
    known = {other.id: other.title for other in queries.others(character) if other.id in character.hx}
    notes = character.private_notes.get(seat.id)
    rows["character"][0] |= {"outsiders": character.outsiders | known, "private_notes": {MINE: notes} if notes else {}}
    for row in (*rows["trapping"], *rows["decision"]):
        row["gains"] = {name: [] for name in row["gains"]}
    needed = _custom_content(table, rows)
    rows["table"] = [
        {"id": table.id, "name": table.name, "edition": table.edition, "homebrew": needed, "predecessor_id": None}
    ]
    cut_loose_ends(rows)
    return envelope.seal("character", rows)


def import_character(change: Change, data: bytes) -> Character:
    """One that the MC brings waits for a player to claim it."""
    made = built(with_fresh_ids(envelope.unseal(data, "character")), ["table", "character", "picture", *BELONGINGS])
    if len(made["table"]) != 1 or len(made["character"]) != 1 or len(made["picture"]) > 1:
        raise Refused("The file must hold one character, the table that they came from, and at most one picture.")
    origin, table = made["table"][0], change.table
    character: Character = made["character"][0]
    if origin.edition != table.edition:
        theirs = rulebook.edition(origin.edition).name if origin.edition in rulebook.EDITIONS else origin.edition
        raise Refused(f"{character.title} was made for {theirs}, and this table plays {table.rules.name}.")
    require_room(table)
    with proving.or_damaged("its custom moves and playbooks"):
        _keep_custom_content(change, origin.homebrew)
    with proving.or_damaged("its rows"):
        for picture in made["picture"]:
            picture.table = table
            picture.save(force_insert=True)
        _seat(change, character)
        for row in (row for sort in BELONGINGS for row in made[sort]):
            _settle(change, row)
    change.log("character", change.seat.name, f"brings {character.title} from {origin.name}")
    proving.draw_pages(table.id, *{change.seat, table.mc}, only=character.id)
    return character


def _custom_content(table: Table, start: Any) -> dict[str, Any]:
    """Whatever of the table's own is named in `start`, or in what that names."""
    needed: dict[str, Any] = {}
    while start:
        named = set(re.findall(rf"{CUSTOM}[a-z0-9]+", json.dumps(start)))
        start = {
            path: entry
            for path, entry in table.homebrew.items()
            if path.partition(".")[2] in named and path not in needed
        }
        needed |= start
    return needed


def _keep_custom_content(change: Change, brought: dict[str, Any]) -> None:
    """Shelved, so that the character has it and nobody else is offered it. The table's own version of an entry wins."""
    entries: dict[str, dict[str, Any]] = {}
    for path, entry in brought.items():
        section, _, key = path.partition(".")
        if not key.startswith(CUSTOM):
            raise Refused(f"The file would replace “{path[:40]}” in this table’s rules.")
        if path not in change.table.homebrew:
            entries.setdefault(section, {})[key] = entry | {"key": key, "shelved": True}
    homebrew.keep(change, entries)
    rules = change.table.rules
    for section, keyed in entries.items():
        for key in keyed:
            files.check(getattr(rules, section)[key], rules)


def _seat(change: Change, character: Character) -> None:
    notes = character.private_notes.get(MINE)
    change.update(
        character,
        table_id=change.table.id,
        seat_id=None if change.seat.is_mc else change.seat.id,
        position=0,
        fate=character.fate if character.fate == Fate.DEAD else Fate.IN_PLAY,
        shared=False,
        walk_began=change.event_id,
        volunteers={},
        private_notes={change.seat.id: notes} if notes else {},
        improvements=improvements.for_a_new_table(character.improvements, change.table.rules),
    )
    change.create(character)


def _settle(change: Change, row: Any) -> None:
    """Cuts a belonging's ties to its old table's record."""
    here = {"table_id": change.table.id, "opened_by": change.event_id, "position": 0, "kept": False}
    for field, value in here.items():
        if hasattr(row, field):
            setattr(row, field, value)
    if hasattr(row, "gains"):
        row.gains = {name: [] for name in row.gains}
    change.create(row)
