"""Freezes the current format's samples: `python -m tests.apocalypse.exports.freeze`."""

import gzip
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from apocalypse.exports.upgrades import VERSION
from apocalypse.server.data_folder import DATABASE
from tests.support.laying import in_django


def freeze(samples):
    with tempfile.TemporaryDirectory() as scratch:
        folder, copy = Path(scratch) / "data", Path(scratch) / "copy.sqlite3"
        files = in_django(folder, {}, "tests.apocalypse.exports.freeze.play_and_export")
        with closing(sqlite3.connect(folder / DATABASE)) as database:
            database.execute("VACUUM INTO ?", [str(copy)])
        files[f"{DATABASE}.gz"] = gzip.compress(copy.read_bytes(), mtime=0)
    samples.mkdir()
    for name, data in files.items():
        (samples / name).write_bytes(data)


def play_and_export():
    # These need Django to be set up, as it is only in the process that runs this.
    from apocalypse.demo import lay_sample_table
    from apocalypse.exports.characters import export_character
    from apocalypse.exports.tables import export_table
    from tests.support.editions import EDITIONS
    from tests.support.recaps import recaps_of

    files = {}
    for edition in EDITIONS:
        late = edition == "burned-over"
        table = lay_sample_table(edition, late=late)["MC"].table
        _pin_and_set_aside(table.characters.get(name="Marrow"))
        _undo_and_redo(table.characters.get(name="Marrow"))
        table.refresh_from_db()
        files[f"{edition}.json"] = export_table(table.id)
        files[f"{edition}-recaps.md"] = recaps_of(table).encode()
        if late:
            custom = table.characters.get(name="Hob")
            files["character.json"] = export_character(custom, custom.seat)
    return files


def _pin_and_set_aside(character):
    """The sample tables have neither."""
    from apocalypse.screens.catalogue import WORLD
    from apocalypse.screens.page import Page
    from apocalypse.screens.snapshot import TableSnapshot
    from apocalypse.screens.waiting.actions import set_aside
    from apocalypse.screens.waiting.sources import pending_actions
    from campaigns.events.changes import acting
    from campaigns.models import SetAside
    from sheets.characters.pins import pin, pinnable_moves

    move = next(iter(pinnable_moves(character.sheet).values()))
    with acting(character.seat) as change:
        pin(change, character, move)
    for seat in character.table.seats.all():
        with acting(seat) as change:
            page = Page(TableSnapshot(change.table), WORLD, change.seat)
            for action in pending_actions(page)[:1]:
                set_aside(change, action.key, SetAside.How.LATER)


def _undo_and_redo(character):
    """Leaves one event redone, and one undone."""
    from campaigns.events.changes import acting
    from campaigns.events.redo import redo
    from campaigns.events.undo import undo
    from sheets.bonuses.actions import add_bonus

    for redone in (True, False):
        with acting(character.seat) as change:
            add_bonus(change, character, 1, "luck")
        event = change.events[0]
        with acting(character.seat) as change:
            undo(change, event)
        if redone:
            with acting(character.seat) as change:
                redo(change, change.table.events.get(id=event.id))


if __name__ == "__main__":
    target = Path(__file__).parents[1] / f"format-{VERSION}"
    if target.exists():
        sys.exit(f"{target} is already frozen.")
    freeze(target)
    print(target)
