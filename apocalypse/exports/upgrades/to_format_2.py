"""Format 2 only added `left_out`, and fields that take their defaults."""

from apocalypse.exports.spool import Spool


def upgrade(rows: Spool) -> None:
    pass
