"""Takes back, with a new event, something that later events keep from being undone.

A subject registers a way in its `undo_rules` module, for events whose effect it can work out afresh.
"""

from collections.abc import Callable

from campaigns import visibility
from campaigns.events.changes import Change
from campaigns.events.undoing.dependents import chain_from
from campaigns.models import Event

# Given an event, returns the action that takes it back, if it knows of one.
Amendment = Callable[[Event], Callable[[Change], None] | None]
_amendments: list[Amendment] = []


def in_place_of_an_undo(amendment: Amendment) -> Amendment:
    _amendments.append(amendment)
    return amendment


def amend_if_blocked(change: Change, event: Event) -> bool:
    """Returns whether it did. An undo that nothing is in the way of is left to happen as usual."""
    if event.undone_by or not visibility.may_undo(change.seat, event):
        return False
    for amendment in _amendments:
        take_back = amendment(event)
        if take_back and chain_from(event).obstacles():
            take_back(change)
            return True
    return False
