"""Gives a command's events to its table's room in this process, which then need not read what was just written.

It is only a short cut. Whenever the events don't follow on from what the room has, the room reads the database.
"""

from collections import deque
from weakref import WeakValueDictionary

from campaigns.models import Event

MOST_WAITING = 20


class Inbox:
    """Commands' threads fill it, and the room's thread empties it."""

    def __init__(self, table_id: str) -> None:
        self._commands: deque[list[Event]] = deque(maxlen=MOST_WAITING)
        _inboxes[table_id] = self

    def put(self, events: list[Event]) -> None:
        self._commands.append(events)

    def take_all(self) -> list[Event]:
        events = []
        while self._commands:
            events += self._commands.popleft()
        return events


# An inbox goes when its room does.
_inboxes: WeakValueDictionary[str, Inbox] = WeakValueDictionary()


def hand_over(table_id: str, events: list[Event]) -> None:
    """Only once they have been committed."""
    if inbox := _inboxes.get(table_id):
        inbox.put(events)


def follow_on_from(revision: int, events: list[Event]) -> bool:
    """Whether they are the next events after this revision, and still as they were written."""
    expected = range(revision + 1, revision + 1 + len(events))
    if not events or [event.revision for event in events] != list(expected):
        return False
    # A card has its event's id, so this finds a change to either.
    changed_ids = {diff["id"] for event in events for diff in event.diffs if diff["before"]}
    return changed_ids.isdisjoint(event.id for event in events)
