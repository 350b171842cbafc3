"""A link's trappings."""

from apocalypse.imports.tznind.keys import Keys
from moves.rules.schema import Edition
from sheets.written.sheet import WrittenSheet


def with_trappings(sheet: WrittenSheet, keys: Keys, rules: Edition) -> WrittenSheet:
    """`sheet` already has its playbook, moves, improvements and gear. Keys that aren't used here go to the notes.

    These are read here too: `track_a8_*`, `track_pack-ammo`, `move_g6_*`, `move_g7_*`, `move_a7_pickone`, and the
    Standout's features that are trappings (`move_s2_p7` to `_p10`). A move's `_dtl` is read afterwards, unless used.
    """
    return sheet
