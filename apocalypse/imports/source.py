"""What a site that keeps characters in links must provide, for them to be brought in."""

from dataclasses import dataclass
from typing import Protocol

from apocalypse.imports.pasted import Link
from moves.rules.schema import Edition
from sheets.written.sheet import Unplaced, WrittenSheet


@dataclass(frozen=True)
class Found:
    sheet: WrittenSheet
    # Whoever brings the sheet puts these in its notes.
    unplaced: tuple[Unplaced, ...] = ()
    # For the report alone: what its player should check. Each follows the character's name, as in “Vesper’s …”.
    remarks: tuple[str, ...] = ()


class Source(Protocol):
    # As the log names it: “brings Vesper from …”.
    name: str
    # The key of the edition that its sheets are for.
    edition: str

    def claims(self, link: Link) -> bool:
        """Whether the link was meant as one of this site's, even if it turns out to be faulty."""

    def read(self, link: Link, rules: Edition) -> Found:
        """For a table with these rules. Raises `Refused`, with the cause, if it can't be brought there."""
