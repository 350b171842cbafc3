"""The newest entries of the log that match. They come from the full-text index."""

from collections.abc import Collection, Iterable

from django.template.defaultfilters import date

from apocalypse.chronicle.names import RecapNames
from apocalypse.search import log_index
from apocalypse.search.findable import Destination, Findable, Group, Passage
from apocalypse.search.log_entries import texts_of
from campaigns.models import Event, Seat
from sheets.models import Character


def matches(
    seat: Seat, characters: Iterable[Character], prefixes: Collection[str], most: int, before: int | None
) -> dict[int, Findable]:
    """By their positions, newest first."""
    recap_names = RecapNames(seat.table)
    names = recap_names.prep_titles | {each.id: each.title for each in characters}
    events = {event.position: event for event in log_index.newest_matches(seat, prefixes, names, most, before)}
    found = {}
    for entry in texts_of([event.id for event in events.values()], recap_names.in_entries):
        event = events[entry.position]
        destination = Destination("log-page", query={"at": event.id})
        caption = _caption(seat, event)
        passages = [Passage("", names.get(entry.subject_id, "")), *entry.passages]
        found[entry.position] = Findable(Group.LOG, entry.title, caption, passages, destination, event.id)
    return found


def _caption(seat: Seat, event: Event) -> str:
    words = [date(seat.table.local_time(event.at), "j M Y")]
    if event.is_private:
        words.append("private")
    if event.undone_by:
        words.append("undone")
    return ", ".join(words)
