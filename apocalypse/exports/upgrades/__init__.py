"""Brings a file's rows up to the current format, one step at a time.

A step is frozen once its format is released. It knows only plain dictionaries, and never imports today's models.
"""

from apocalypse.exports.spool import Spool
from apocalypse.exports.upgrades import to_format_2, to_format_3
from moves.rules.errors import Refused

__all__ = ["VERSION", "upgrade"]

# Each step, under the format that it reads.
STEPS = {1: to_format_2.upgrade, 2: to_format_3.upgrade}
VERSION = max(STEPS) + 1


def upgrade(rows: Spool, version: int) -> None:
    try:
        for step in range(version, VERSION):
            STEPS[step](rows)
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        raise Refused(f"The file is damaged: its rows don’t fit format {version}. Nothing was imported.") from error
