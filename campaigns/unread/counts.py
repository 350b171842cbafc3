"""What each seat has yet to read."""

from typing import NamedTuple, TypedDict

from campaigns import visibility
from campaigns.events.undoing.reading import changed
from campaigns.models import Event, ReadMark, Seat, Table

# Pages show this many as "99+".
MOST_COUNTED = 100


class Unread(TypedDict):
    """What a seat's pages are told. Nothing in it depends on an event that the seat can't see."""

    count: int
    # The oldest unread entry. These are 0 and "" if there is none.
    position: int
    id: str


class UnreadEntry(NamedTuple):
    position: int
    id: str


class UnreadCounts:
    """Asks the database once for a seat, and then follows the table's events, so that a push costs no query."""

    def __init__(self) -> None:
        self._marks: dict[str, int] = {}
        # For each seat, its oldest unread entries, in order.
        self._entries: dict[Seat, list[UnreadEntry]] = {}

    def of(self, seat: Seat, table: Table) -> Unread:
        if seat.id not in self._marks:
            self._marks = dict(ReadMark.objects.filter(seat__table=table).values_list("seat_id", "position"))
        mark = self._marks.setdefault(seat.id, 0)
        entries = self._entries_after(mark, seat, table)
        self._entries[seat] = entries
        oldest = entries[0] if entries else UnreadEntry(0, "")
        return Unread(count=len(entries), position=oldest.position, id=oldest.id)

    def _entries_after(self, mark: int, seat: Seat, table: Table) -> list[UnreadEntry]:
        known = self._entries.get(seat)
        if known is None:
            return _read_entries(seat, table, mark)
        still_unread = [entry for entry in known if entry.position > mark]
        if _may_have_room_for_more(known, still_unread):
            return _read_entries(seat, table, mark)
        return still_unread

    def follow(self, events: list[Event]) -> None:
        """Takes every event since the counts were last right, in order."""
        if any(_changes_what_counts(event) for event in events):
            self._entries = {}
        undone_ids = {event_id for event in events for event_id in changed(event, Event, {"undone_by"})}
        for seat, known in list(self._entries.items()):
            # An event comes again each time that a change is folded into it. If it has been read, `of` drops it.
            news = {UnreadEntry(event.position, event.id) for event in events if _is_news_to(seat, event)}
            entries = sorted({*known, *news})[:MOST_COUNTED]
            in_effect = [entry for entry in entries if entry.id not in undone_ids]
            if _may_have_room_for_more(entries, in_effect):
                del self._entries[seat]
            else:
                self._entries[seat] = in_effect

    def forget_marks(self) -> None:
        self._marks = {}


def _may_have_room_for_more(known: list[UnreadEntry], kept: list[UnreadEntry]) -> bool:
    """A full list may have left out later entries."""
    return len(known) == MOST_COUNTED and kept != known


def _read_entries(seat: Seat, table: Table, mark: int) -> list[UnreadEntry]:
    """The same rule as `_is_news_to`, as a query."""
    since = visibility.events_for(seat, table).filter(position__gt=mark, position__lte=table.revision)
    news = since.filter(quiet=False, undone_by="").exclude(actor=seat).order_by("position")
    return [UnreadEntry(*row) for row in news.values_list("position", "id")[:MOST_COUNTED]]


def _is_news_to(seat: Seat, event: Event) -> bool:
    """A pause has no actor, so it is news to whoever paused too. A count that stood still would give them away."""
    if event.quiet or event.undone_by or event.actor_id == seat.id:
        return False
    return visibility.sees(seat, event)


def _changes_what_counts(event: Event) -> bool:
    """As a redo does. An entry that has taken effect again may also be one that was never counted."""
    is_redo = any(not values["undone_by"] for values in changed(event, Event, {"undone_by"}).values())
    return is_redo or bool(changed(event, Event, {"quiet"}))
