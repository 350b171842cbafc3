"""Ending a campaign, and taking it up again."""

from campaigns.changes import Change
from campaigns.models import Undo


def close_the_book(change: Change) -> None:
    if change.update(change.table, closed=True):
        change.log("book", change.table.name, "comes to its end", by=change.seat.name, undo=Undo.NOBODY)


def reopen(change: Change) -> None:
    if change.update(change.table, closed=False):
        change.log("book", change.seat.name, "reopens the campaign", undo=Undo.NOBODY)
