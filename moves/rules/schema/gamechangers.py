from typing import Literal

from moves.rules.schema.base import Content, Entry
from moves.rules.words import listed

# What follows a gamechanger's unlocking. "own" is for one that the MC invented.
Procedure = Literal["guard", "epilogues", "door", "swords", "horizons", "own"]


# Drawn with the gamechangers in the reference, and borrowed with them.
GAMECHANGER_TOPICS = ("gamechangers", "your-gamechanger", "keys")


class Lendable(Entry):
    """What another edition can borrow, if it has the content that this needs."""

    # Sections of an edition.
    needs: tuple[Literal["lost_swords"], ...] = ()
    # Phrases that mean something only in its own edition, each with what a borrower reads in its place.
    when_borrowed: dict[str, str] = {}


class GamechangerOutline(Lendable):
    groundwork: tuple[str, ...] = ()
    procedure: Procedure


class UnlockRule(Lendable):
    # "all" is every seated player who isn't excused.
    keys: int | Literal["all"] = 1
    needs_deed: bool = False
    # It unlocks for each player alone, with their own key.
    personal: bool = False


class Loan(Content):
    """Where an edition's gamechangers are from, when they aren't its own."""

    lender: str
    # The names of the gamechangers and unlock rules that can't work here.
    left_out: tuple[str, ...] = ()

    @property
    def label(self) -> str:
        return f"Borrowed from {self.lender}"

    @property
    def note(self) -> str:
        if not self.left_out:
            return f"{self.label}."
        return f"{self.label}, apart from {listed(self.left_out)}, which this edition has no rules for."
