"""What a site that keeps characters must provide, for them to be brought in."""

from dataclasses import dataclass
from typing import Protocol

from moves.rules.schema import Edition
from sheets.written.sheet import Unplaced, WrittenSheet


@dataclass(frozen=True)
class Found:
    sheet: WrittenSheet
    # Whoever brings the sheet puts these in its notes.
    unplaced: tuple[Unplaced, ...] = ()


class Source(Protocol):
    # As the log names it: “brings Vesper from …”.
    name: str

    def read(self, text: str, rules: Edition) -> list[Found]:
        """Each character of this source in pasted text. Raises `Refused` for one that can't be brought."""
